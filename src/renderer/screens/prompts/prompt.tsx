import type { JSX } from 'preact';
import { type Bindable, bindables } from '#controls/bindings';
import type { Player } from '#controls/roster';
import type { Input } from '#input/input';
import { menuControls } from '#input/menu-navigation';
import { Glyph } from './glyph';
import { useInput } from './use-input';

const menuPrompts = ['confirm', 'back', 'previousTab', 'nextTab'] as const;

interface DeviceProps {
  readonly input: Input;
  /** Whose device to show. Without it, the one that anybody used last. */
  readonly player?: Player;
}

type Promptable = Bindable | (typeof menuPrompts)[number];

/** What to press for an action, on the device in hand. */
export function Prompt({
  input,
  player,
  action,
}: DeviceProps & { readonly action: Promptable }): JSX.Element {
  const { family, control } = useInput(input, () => {
    const { family, bindings } = input.inHand(player);
    const controls = { ...menuControls[family], ...bindings }[action];
    const clicks = input.clicks && (action === 'fire' || action === 'block');
    const click = clicks ? controls.find((control) => control.startsWith('Mouse')) : undefined;
    const control = click ?? controls[0] ?? '';
    return { family, control, label: input.keyLabels.of(control) };
  });
  return <Glyph family={family} control={control} keyLabels={input.keyLabels} />;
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
