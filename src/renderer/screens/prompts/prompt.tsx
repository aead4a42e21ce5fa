import type { JSX } from 'preact';
import { type Bindable, bindables } from '#controls/bindings';
import type { Player } from '#controls/seating';
import type { Input } from '#input/input';
import { menuControlFor } from '#input/menu-controls';
import type { Source } from '#input/source';
import { Glyph } from './glyph';
import { useInput } from './use-input';

const menuPrompts = ['confirm', 'back', 'previousTab', 'nextTab'] as const;

interface DeviceProps {
  readonly input: Input;
  /** Whose device to show. Without it, the one that anybody used last. */
  readonly player?: Player;
}

type Promptable = Bindable | (typeof menuPrompts)[number];

function isMenuPrompt(action: Promptable): action is (typeof menuPrompts)[number] {
  return menuPrompts.some((name) => name === action);
}

function controlFor(source: Source, action: Promptable, prefersClick: boolean): string | undefined {
  if (isMenuPrompt(action)) return menuControlFor(source, action);
  const controls = source.bindings[action];
  return controls.find((control) => prefersClick && control.startsWith('Mouse')) ?? controls[0];
}

/** What to press for an action, on the device in hand. */
export function Prompt({
  input,
  player,
  action,
}: DeviceProps & { readonly action: Promptable }): JSX.Element | null {
  const shown = useInput(input, () => {
    const source = player === undefined ? input.inHand() : input.inHandOf(player);
    if (!source) return null;
    const control = controlFor(source, action, input.clicks && (action === 'fire' || action === 'block'));
    return control ? { family: source.family, control, label: input.keyLabels.of(control) } : null;
  });
  return shown && <Glyph family={shown.family} control={shown.control} keyLabels={input.keyLabels} />;
}

/** Text in which `{jump}` and the like become prompts. Anything else stays as it was written. */
export function PromptText({ text, ...device }: DeviceProps & { readonly text: string }): JSX.Element {
  const parts = text.split(/(\{\w+\})/).map((part, index) => {
    const action = [...bindables, ...menuPrompts].find(
      (name) => part.toLowerCase() === `{${name.toLowerCase()}}`,
    );
    return action ? <Prompt key={index} action={action} {...device} /> : part;
  });
  return <>{parts}</>;
}
