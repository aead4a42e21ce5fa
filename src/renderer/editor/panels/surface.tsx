import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { pictureHeight, pictureWidth } from '#shared/units';
import { handleUnderPointer } from '../handles';
import type { Keys } from '../keys';
import type { Session } from '../session';

/** How far the wheel turns for one step of zoom. A notch is about 100, and a pinch sends many small turns. */
const turnPerZoom = 60;
const eventOfButton = ['press', 'pan', 'erase'] as const;

/** Lies over the picture, and turns what the mouse does there into the modes' events. */
export function Surface({ session, keys }: { session: Session; keys: Keys }): JSX.Element {
  const { workspace, modes } = session;
  const turned = useRef(0);

  const follow = ({ currentTarget, clientX, clientY, shiftKey, ctrlKey, metaKey }: MouseEvent): void => {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const [across, down] = [(clientX - left) / width, (clientY - top) / height];
    workspace.pointer = {
      x: across * pictureWidth,
      y: down * pictureHeight,
      isOver: across >= 0 && across < 1 && down >= 0 && down < 1,
      shift: shiftKey,
      fine: ctrlKey || metaKey,
    };
    modes.send('move');
  };

  const press = (event: PointerEvent): void => {
    // A field applies what was typed as it loses the focus, and must do so before the selection changes.
    (document.activeElement as HTMLElement | null)?.blur();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    follow(event);
    const name = keys.holdsSpace ? 'pan' : eventOfButton[event.button];
    if (name) modes.send(name);
  };

  const turn = (event: WheelEvent): void => {
    const { deltaX, deltaY, shiftKey, ctrlKey, metaKey } = event;
    event.preventDefault();
    if (ctrlKey || metaKey) turned.current += deltaY;
    else if (shiftKey) workspace.viewport.pan(deltaX + deltaY, 0);
    else workspace.viewport.pan(deltaX, deltaY);
    if (Math.abs(turned.current) >= turnPerZoom) {
      workspace.viewport.zoomBy(-Math.sign(turned.current), workspace.pointer);
      turned.current = 0;
    }
    follow(event);
  };

  const { corner, zoom } = workspace.viewport;
  const canGrab = modes.hasTag('idle') && (keys.holdsSpace || handleUnderPointer(workspace));
  return (
    <div
      class="surface"
      data-view={`${corner.x} ${corner.y} ${zoom}`}
      style={{ cursor: canGrab ? 'grab' : modes.data.cursor }}
      onPointerDown={press}
      onPointerEnter={follow}
      onPointerMove={follow}
      onPointerUp={(event) => {
        follow(event);
        modes.send('release');
      }}
      // The system can take the pointer away in the middle of a drag.
      onLostPointerCapture={() => modes.send('release')}
      onPointerLeave={() => {
        workspace.pointer = { ...workspace.pointer, isOver: false };
      }}
      onWheel={turn}
    />
  );
}
