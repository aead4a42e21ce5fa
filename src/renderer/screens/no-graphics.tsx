import { render } from 'preact';
import { Note, Panel } from '#ui';

/** Stands in for the whole game where it cannot draw. */
export function showNoGraphics(root: HTMLElement, platform: 'desktop' | 'web'): void {
  render(
    <div class="menu dialog" role="alert">
      <Panel title="No graphics">
        <p>Pushdown draws with WebGL 2, which is not available here.</p>
        <Note>
          {platform === 'web'
            ? 'Turn on graphics acceleration in your browser, or update your graphics driver. Then load this page again.'
            : 'Update your graphics driver and start the game again.'}
        </Note>
      </Panel>
    </div>,
    root,
  );
  document.body.dataset.screen = 'no-graphics';
}
