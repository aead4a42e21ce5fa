import type { ComponentChildren, JSX } from 'preact';
import { cue } from './navigation';

export interface ItemProps {
  /** Has the focus when its menu opens. */
  readonly first?: boolean;
  /** A line that explains the item, for the menu's `Hint` to show while it has the focus. */
  readonly hint?: string;
}

export interface ButtonProps extends ItemProps {
  readonly onPress: () => void;
  /** Still takes the focus, so that its hint can say why it refuses. */
  readonly disabled?: boolean;
  /** Names a button whose content does not. */
  readonly label?: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** The attributes by which navigation knows an item. */
export function itemAttributes({ first, hint }: ItemProps): Record<`data-${string}`, string | undefined> {
  return { 'data-item': first ? 'first' : '', 'data-hint': hint };
}

export function Button(props: ButtonProps): JSX.Element {
  const { onPress, disabled = false, label, class: name = 'button', children } = props;
  return (
    <button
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
