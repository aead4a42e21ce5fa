/** Spoken lines, as maps write them. The rules never read them: the screens do. */
import { type Field, text } from '#level/fields';
import { channel } from '#level/object-fields';
import { objectForm, type SpecOf } from '#level/object-form';
import { PropertyFault, quoted } from '#level/problem';
import { msg, t } from '#words';
import { signText } from './landmarks';

export interface Line {
  /** As the map spells it. The screens' own narration has none. */
  readonly speaker: string;
  readonly words: string;
}

/** Those who have a face and a voice of their own. A `stranger` is anyone else. */
const speakers = [
  'ladle',
  'sluice',
  'folio',
  'tally',
  'forgemaster',
  'leviathan',
  'redactor',
  'recursor',
  'you',
  'stranger',
] as const;
export type Speaker = (typeof speakers)[number];

export function speakerOf({ speaker }: Line): Speaker {
  const name = speaker.toLowerCase().replace(/^the /, '');
  return speakers.find((known) => known === name) ?? 'stranger';
}

/** What the speech box holds without covering the way ahead, even at the largest text size. */
const mostCharacters = 160;
const longestName = 24;

function parseLine(written: string): Line {
  const colon = Math.max(0, written.search(/[:：]/));
  const [speaker, words] = [written.slice(0, colon).trim(), written.slice(colon + 1).trim()];
  if (speaker === '' || words === '' || speaker.length > longestName) {
    throw new PropertyFault(
      msg('{subject} has the line {line}, which is not a speaker and some words.', { line: quoted(written) }),
      t('Write it like "Ladle: Hello.", with a name of up to {longestName} characters.', { longestName }),
    );
  }
  if ([...words].length > mostCharacters)
    throw new PropertyFault(
      msg('{subject} has a line of over {most} characters.', { most: mostCharacters }),
      t('Split it in two.'),
    );
  return { speaker, words: signText.parse(words) };
}

/** Each line of the text is `Speaker: words`. Blank lines are passed over. */
export function parseLines(written: string): Line[] {
  return written
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter((line) => line !== '')
    .map(parseLine);
}

const lines: Field<readonly Line[]> = { ...text(), parse: parseLines };

/** Its lines are spoken once: when its channel is powered or, if it has none, when a player enters it. */
export const speechForm = objectForm({
  type: 'speech',
  since: 3,
  shape: 'area',
  size: [2, 6],
  fields: { lines, channel },
  colour: '#fff3d6',
  cosmetic: true,
  check: ({ lines }) =>
    lines.length === 0
      ? [t('It has nothing to say.'), t('Give it lines such as "Ladle: Hello."')]
      : undefined,
});

export type Speech = SpecOf<typeof speechForm>;
