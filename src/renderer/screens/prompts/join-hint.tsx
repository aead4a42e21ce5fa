import type { JSX } from 'preact';
import type { Input } from '#input/input';
import { Sentence } from '#ui';
import { msg } from '#words';
import { Glyph } from './glyph';
import { useInput } from './use-input';

/** Tells a second player how to come in, while there is a pad for them. */
export function JoinHint({ input }: { readonly input: Input }): JSX.Element | null {
  const invitation = useInput(input, () => {
    const spares = input.sources.filter(({ device }) => device !== 'keyboard' && input.joinBy(device));
    const [spare] = spares;
    if (!spare) return null;
    // Holding works on every pad that can join.
    const mustHold = spares.some(({ device }) => input.joinBy(device) === 'hold');
    return { mustHold, family: spare.family, control: spare.bindings.pause[0] ?? '' };
  });
  if (!invitation) return null;
  const { mustHold, ...glyph } = invitation;
  return (
    <span class="join-hint">
      <Sentence
        text={mustHold ? msg('Hold {button} to join') : msg('Press {button} to join')}
        values={{ button: <Glyph {...glyph} keyLabels={input.keyLabels} /> }}
      />
    </span>
  );
}
