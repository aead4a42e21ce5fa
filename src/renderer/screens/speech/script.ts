import { type Line, type Speaker, speakerOf } from '#game/props/speech';
import type { Level } from '#level/level';
import { nameContexts, wordsIn } from '#level/level-words';
import { type Message, t } from '#words';

/** A line that is not translated yet. Narration has no speaker. */
export interface ScriptLine {
  readonly speaker?: { readonly who: Speaker; readonly name: Message };
  readonly words: Message;
}

/** A line in the language in use. */
export interface ShownLine extends Line {
  /** Whose face and voice it has. None for narration. */
  readonly who: Speaker | undefined;
}

export function lineIn(level: Level, line: Line): ScriptLine {
  return {
    speaker: { who: speakerOf(line), name: wordsIn(level, line.speaker, nameContexts.speaker) },
    words: wordsIn(level, line.words),
  };
}

export function show({ speaker, words }: ScriptLine): ShownLine {
  return { who: speaker?.who, speaker: speaker ? t(speaker.name) : '', words: t(words) };
}
