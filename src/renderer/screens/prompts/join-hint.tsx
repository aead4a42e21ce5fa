import type { JSX } from 'preact';
import type { Input } from '#input/input';
import { Glyph } from './glyph';
import { useInput } from './use-input';

/** Tells a second player how to come in, while there is a pad for them. */
export function JoinHint({ input }: { readonly input: Input }): JSX.Element | null {
  const invitation = useInput(input, () => {
    const inHand = input.inHand();
    const spare = input.sources.find((source) => source !== inHand && source !== input.keyboard);
    if (!spare || input.roster.second !== null) return null;
    const verb = inHand === input.keyboard ? 'Hold' : 'Press';
    return { verb, family: spare.family, control: spare.bindings.pause[0] ?? '' };
  });
  if (!invitation) return null;
  const { verb, ...glyph } = invitation;
  return (
    <span class="join-hint">
      {verb} <Glyph {...glyph} keyLabels={input.keyLabels} /> to join
    </span>
  );
}
