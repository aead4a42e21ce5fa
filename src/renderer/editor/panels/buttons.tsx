import type { ComponentChildren, JSX } from 'preact';
import './buttons.css';
import { cue } from '#ui/navigation';
import { type Message, t } from '#words';
import { type Command, canRun } from '../commands';
import type { Session } from '../session';

interface KeyProps {
  readonly label: string;
  /** For the status line, while the pointer is over the button. */
  readonly tip?: string;
  readonly isOn?: boolean;
  readonly disabled?: boolean;
  readonly class?: string;
  readonly onPress: () => void;
  readonly children?: ComponentChildren;
}

/** A click leaves it without the focus, so that Space still pans and does not press it again. */
export function PanelButton(props: KeyProps): JSX.Element {
  const {
    label,
    tip = label,
    isOn,
    disabled = false,
    class: name = 'key',
    onPress,
    children = label,
  } = props;
  return (
    <button
      type="button"
      class={name}
      aria-label={label}
      aria-pressed={isOn}
      aria-disabled={disabled}
      data-tip={tip}
      onMouseDown={(event) => {
        event.preventDefault();
        (document.activeElement as HTMLElement | null)?.blur();
      }}
      onClick={({ currentTarget }) => {
        cue(currentTarget, disabled ? 'refuse' : 'move');
        if (!disabled) onPress();
      }}
    >
      {children}
    </button>
  );
}

export function shortcutOf({ keys: [chord = ''] }: Command): string {
  return navigator.userAgent.includes('Mac') ? chord.replace('Ctrl', 'Cmd') : chord;
}

interface CommandButtonProps extends Pick<KeyProps, 'isOn' | 'class' | 'children'> {
  readonly session: Session;
  readonly command: Command;
  readonly about?: Message;
}

export function CommandButton({ session, command, about, ...rest }: CommandButtonProps): JSX.Element {
  const values = { command: command.label, keys: shortcutOf(command) };
  return (
    <PanelButton
      {...rest}
      label={t(command.label)}
      tip={about ? t('{command} ({keys}): {about}', { ...values, about }) : t('{command} ({keys})', values)}
      // A drag is too brief to be worth greying every button for.
      disabled={!session.workspace.gesture && !canRun(command, session)}
      onPress={() => canRun(command, session) && command.run(session)}
    />
  );
}
