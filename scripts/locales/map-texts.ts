/** Finds the words in one of the game's own maps. */
import { keeper } from '#game/props/keeper';
import { sign } from '#game/props/landmarks';
import { type Line, speechForm } from '#game/props/speech';
import { puzzleForm } from '#game/world/markers';
import type { Level, LevelObject } from '#level/level';
import { nameContexts } from '#level/level-words';
import type { Entry } from './entry.ts';

type Text = Pick<Entry, 'english' | 'context'> & { readonly note: string };

const room = 'Up to 160 letters, or 80 Chinese or Japanese characters';

function spoken(lines: readonly Line[], where: string): Text[] {
  return lines.flatMap(({ speaker, words }, at) => [
    {
      english: speaker,
      context: nameContexts.speaker,
      note: 'Over the words in the speech box. Up to 24 letters.',
    },
    { english: words, note: `Spoken by ${speaker} ${where}, line ${at + 1} of ${lines.length}. ${room}.` },
  ]);
}

function textsOf(object: LevelObject, where: string): Text[] {
  if (sign.owns(object))
    return [{ english: object.text, note: `A sign ${where}. ${room}, fit on one page.` }];
  if (speechForm.owns(object)) return spoken(object.lines, where);
  if (keeper.owns(object))
    return object.speeches.flatMap((lines) => spoken(lines, `when spoken to ${where}`));
  if (!puzzleForm.owns(object)) return [];
  return [
    {
      english: object.nudge,
      note: `A puzzle's first hint ${where}. It must give no more away than the English.`,
    },
    { english: object.plan, note: `A puzzle's second hint ${where}: the steps, which must stay exact.` },
  ];
}

export function textsInMap(level: Level, path: string): Entry[] {
  const name = {
    english: level.name,
    context: nameContexts.level,
    note: 'About 22 letters fit on its tile.',
  };
  const texts: Text[] = [name, ...level.objects.flatMap((object) => textsOf(object, `in "${level.name}"`))];
  return texts
    .filter(({ english }) => english.trim() !== '')
    .map(({ note, ...text }) => ({ ...text, notes: [note], places: [path] }));
}
