import type { ComponentChildren, JSX } from 'preact';
import { createPortal } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { cue, focusItem, settleFocus } from './navigation';
import { Panel } from './panel';
import { useIntents } from './use-intents';

interface MenuProps {
  /** Becomes the class and the `data-menu` attribute. */
  readonly name: string;
  readonly onBack?: () => void;
  readonly children: ComponentChildren;
}

const itemAround = (target: EventTarget | null): HTMLElement | null =>
  (target as Element).closest<HTMLElement>('[data-item]');

/** The pointer moves the same focus as keys and pads, so that only one item is ever lit. */
function followPointer({ target, movementX, movementY }: PointerEvent): void {
  const item = itemAround(target);
  if (!item || item === document.activeElement || (movementX === 0 && movementY === 0)) return;
  focusItem(item);
  cue(item, 'move');
}

/** A touch, or a menu that opened under a resting pointer, gives a press with no move before it. */
function followPress(event: PointerEvent): void {
  const item = itemAround(event.target);
  if (item) focusItem(item);
  // A press between items would otherwise leave nothing lit.
  else event.preventDefault();
}

/** A screen reader can move the focus too. */
function followFocus({ target }: FocusEvent): void {
  const item = itemAround(target);
  if (item) focusItem(item);
}

/** Fills the picture and holds the focus. Only the menu on top takes input. */
export function Menu({ name, onBack, children }: MenuProps): JSX.Element {
  const ref = useIntents<HTMLDivElement>({
    back: () => {
      if (onBack) cue(ref.current, 'back');
      onBack?.();
    },
  });
  useLayoutEffect(() => {
    settleFocus();
    // By the next microtask this menu is out of the document, and the one below is on top.
    return () => queueMicrotask(settleFocus);
  });
  return (
    <div
      ref={ref}
      class={`menu ${name}`}
      data-menu={name}
      onPointerMove={followPointer}
      onPointerDown={followPress}
      onFocusIn={followFocus}
    >
      {children}
    </div>
  );
}

interface DialogProps {
  readonly title: string;
  readonly onBack?: () => void;
  readonly children: ComponentChildren;
}

/** A small panel over every screen. Render it from anywhere, for as long as it should be open. */
export function Dialog({ title, onBack, children }: DialogProps): JSX.Element {
  return createPortal(
    <Menu name="dialog" onBack={onBack}>
      <Panel title={title}>{children}</Panel>
    </Menu>,
    document.querySelector('#dialogs') ?? document.body,
  );
}
