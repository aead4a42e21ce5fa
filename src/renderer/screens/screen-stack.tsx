import type { ComponentChildren, JSX } from 'preact';
import './screen-stack.css';
import type { Screen, Screens } from './chart';

/** What to show for each screen. One with no entry shows its parent's, or else nothing. */
export type Faces = Partial<Record<Screen, () => ComponentChildren>>;

interface ScreenStackProps {
  readonly screens: Screens;
  readonly faces: Faces;
}

/** Draws the machine's stack. Suspended screens stay in the document, so each keeps its place. */
export function ScreenStack({ screens, faces }: ScreenStackProps): JSX.Element {
  const isCurtained = screens.hasTag('curtain');
  const topmost = screens.depth - (isCurtained ? 2 : 1);
  return (
    <>
      {Array.from({ length: screens.depth }, (_, frame) => (
        <div key={frame} class={frame < topmost ? 'covered' : ''} inert={frame < screens.depth - 1}>
          {screens.leafAt(frame).lookUp(faces)?.()}
        </div>
      ))}
      {!isCurtained && <div class="shutter opening" />}
    </>
  );
}
