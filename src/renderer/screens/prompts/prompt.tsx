import type { JSX } from 'preact';
import { type Bindable, menuPrompts, promptables } from '#controls/bindings';
import type { Player } from '#controls/seating';
import type { Input } from '#input/input';
import { menuControlFor } from '#input/menu-controls';
import type { Source } from '#input/source';
import { actions, aids } from '#shared/command';
import { t } from '#words';
import { actionNames } from '../controls/names';
import { Glyph } from './glyph';
import { useInput } from './use-input';

interface DeviceProps {
  readonly input: Input;
  /** Whose device to show. Without it, the one that anybody used last. */
  readonly player?: Player;
}

type Promptable = (typeof promptables)[number];

function isMenuPrompt(action: Promptable): action is (typeof menuPrompts)[number] {
  return menuPrompts.some((name) => name === action);
}

interface Shown {
  readonly controls: readonly string[];
  /** Words that follow the controls. */
  readonly words?: string;
}

function whatToPress(input: Input, source: Source, action: Promptable): Shown {
  const { bindings } = source;
  const first = (bindable: Bindable): string[] => bindings[bindable].slice(0, 1);
  if (isMenuPrompt(action)) return { controls: [menuControlFor(source, action) ?? []].flat() };
  if (action === 'walk') return { controls: first('run') };
  if (action === 'run' && input.runsByItself(source))
    return { controls: [...first('left'), ...first('right')] };
  if (bindings[action].length === 0) {
    const name = t(actionNames[action]);
    // The aids are in the pause menu too.
    return aids.some((aid) => aid === action)
      ? { controls: first('pause'), words: ` > ${name}` }
      : { controls: [], words: t('({action}: no button)', { action: name }) };
  }
  const clicks = input.clicks && (action === 'fire' || action === 'block');
  const click = bindings[action].find((control) => clicks && control.startsWith('Mouse'));
  return { controls: click ? [click] : first(action) };
}

type PromptProps = DeviceProps & { readonly action: Promptable };

/** What to press for an action, on the device in hand. Words for two who share a keyboard show the keys of each. */
export function Prompt(props: PromptProps): JSX.Element {
  const { input, player, action } = props;
  const isShared = useInput(input, () => input.sharesKeyboard);
  const isOwn = action === 'walk' || actions.some((each) => each === action);
  if (!isShared || !isOwn || player !== undefined) return <OnOneDevice {...props} />;
  return (
    <>
      <OnOneDevice {...props} player={0} />/<OnOneDevice {...props} player={1} />
    </>
  );
}

function OnOneDevice({ input, player, action }: PromptProps): JSX.Element | null {
  const shown = useInput(input, () => {
    const source = player === undefined ? input.inHand() : input.inHandOf(player);
    if (!source) return null;
    const { controls, words } = whatToPress(input, source, action);
    return {
      family: source.family,
      controls,
      words,
      labels: controls.map((each) => input.keyLabels.of(each)),
    };
  });
  return (
    shown && (
      <>
        {shown.controls.map((control) => (
          <Glyph key={control} family={shown.family} control={control} keyLabels={input.keyLabels} />
        ))}
        {shown.words}
      </>
    )
  );
}

/** Text in which `{jump}` and the like become prompts. Anything else stays as it was written. */
export function PromptText({ text, ...device }: DeviceProps & { readonly text: string }): JSX.Element {
  const parts = text
    .split(/(\p{Ps}?\{\w+\}[がでとにのはをか]?[.,:;!?)、。，：；！？）」]*)/u)
    .map((part, index) => {
      const [, before, name, after] = /^(.?)\{(\w+)\}(.*)$/u.exec(part) ?? [];
      const action = promptables.find((each) => each.toLowerCase() === name?.toLowerCase());
      if (!action) return part;
      const prompt = <Prompt key={index} action={action} {...device} />;
      // A browser may break a line on either side of a picture, even before a full stop or a Japanese particle.
      return before || after ? (
        <span key={index} class="unbroken">
          {before}
          {prompt}
          {after}
        </span>
      ) : (
        prompt
      );
    });
  return <>{parts}</>;
}
