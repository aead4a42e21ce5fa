import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cue } from './navigation';
import { spokenText } from './spoken-text';

export interface ItemProps {
  /** Has the focus when its menu opens. */
  readonly first?: boolean;
  /** A line that explains the item, for the menu's `Hint` to show while it has the focus, and for screen readers. */
  readonly hint?: string;
}

export interface ButtonProps extends ItemProps {
  readonly onPress: () => void;
  /** Still takes the focus, so that its hint can say why it refuses. */
  readonly disabled?: boolean;
  /** Names a button whose content does not. */
  readonly label?: string;
  /** Its content says more than its label, and so is read out before its hint. */
  readonly isDetailed?: boolean;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** The attributes by which navigation and screen readers know an item. */
export function itemAttributes({
  first,
  hint,
}: ItemProps): Record<`${'data' | 'aria'}-${string}`, string | undefined> {
  return { 'data-item': first ? 'first' : '', 'data-hint': hint, 'aria-description': hint };
}

export function Button(props: ButtonProps): JSX.Element {
  const { onPress, disabled = false, label, hint, isDetailed, class: name = 'button', children } = props;
  const ref = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const button = ref.current;
    if (!isDetailed || !button) return;
    const content = spokenText(button);
    const detail = label && content.startsWith(`${label} `) ? content.slice(label.length) : content;
    button.ariaDescription = `${detail}\n${hint ?? ''}`.trim();
  });
  return (
    <button
      ref={ref}
      type="button"
      class={name}
      aria-label={label}
      aria-disabled={disabled}
      {...itemAttributes(props)}
      onClick={({ currentTarget }) => {
        cue(currentTarget, disabled ? 'refuse' : 'confirm');
        if (!disabled) onPress();
      }}
    >
      {children}
    </button>
  );
}
