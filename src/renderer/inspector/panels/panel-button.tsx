import type { ComponentChildren, JSX } from 'preact';

interface PanelButtonProps {
  readonly label: string;
  readonly onPress: () => void;
  readonly lit?: boolean;
  readonly children: ComponentChildren;
}

/** A button for the mouse only. It never takes the focus, so that an open menu keeps it. */
export function PanelButton({ label, onPress, lit, children }: PanelButtonProps): JSX.Element {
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
