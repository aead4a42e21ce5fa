import type { ComponentChildren, JSX } from 'preact';

interface KeyProps {
  readonly label: string;
  readonly onPress: () => void;
  readonly lit?: boolean;
  readonly children: ComponentChildren;
}

/** A button for the mouse alone. It never takes the focus, which would be taken from a menu. */
export function Key({ label, onPress, lit, children }: KeyProps): JSX.Element {
  return (
    <button
      type="button"
      class="key"
      aria-label={label}
      title={label}
      aria-pressed={lit}
      tabIndex={-1}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      {children}
    </button>
  );
}
