import { render } from 'preact';
import { Note, Panel } from '#ui';
import { t } from '#words';

/** Stands in for the whole game where it cannot draw. */
export function showNoGraphics(root: HTMLElement, platform: 'desktop' | 'web'): void {
  render(
    <div class="menu dialog" role="alert">
      <Panel title={t('No graphics')}>
        <p>{t('Pushdown draws with WebGL 2, which is not available here.')}</p>
        <Note>
          {platform === 'web'
            ? t(
                'Turn on graphics acceleration in your browser, or update your graphics driver. Then load this page again.',
              )
            : t('Update your graphics driver and start the game again.')}
        </Note>
      </Panel>
    </div>,
    root,
  );
  document.body.dataset.screen = 'no-graphics';
}
