import type { Line, Speaker } from '#game/props/speech';
import { ticksPerSecond } from '#shared/units';
import { language } from '#words';
import { lengthOf, wideCharacters } from '../wording';
import { type ScriptLine, type ShownLine, show } from './script';

/** Sounds one syllable in a speaker's voice. */
export type Voice = (speaker: Speaker) => void;

/** A line, and how many of its words have been said so far. */
export interface SpokenLine extends ShownLine {
  readonly said: number;
}

const ticksPerWord = 6;
const charactersPerSecond = 20;
/** The time it takes to notice who is speaking. */
const glanceSeconds = 1.3;

const wide = wideCharacters.source;
/** Chinese and Japanese have no spaces, so there two characters count as a word, with any punctuation after them. */
const word = new RegExp(`(?:(?:${wide}){1,2}(?:(?!\\{)\\p{P})*|(?:(?!${wide})\\S)+|^)\\s*`, 'gu');

/** Each with the space after it. */
export function wordsOf({ words }: Line): string[] {
  return words.match(word) ?? [];
}

export function ticksToSay({ words }: Line): number {
  return Math.round((glanceSeconds + lengthOf(words) / charactersPerSecond) * ticksPerSecond);
}

/** One line being spoken: a word at a time, and then a pause to finish reading it. */
export class Utterance {
  private ticks = 0;
  private showing: { readonly language: string; readonly line: ShownLine } | undefined;

  constructor(
    private readonly script: ScriptLine,
    private readonly voice: Voice,
  ) {}

  /** A change of language takes effect in mid-line. */
  get line(): ShownLine {
    if (this.showing?.language !== language())
      this.showing = { language: language(), line: show(this.script) };
    return this.showing.line;
  }

  get spoken(): SpokenLine {
    return { ...this.line, said: this.said };
  }

  get isOver(): boolean {
    return this.ticks >= ticksToSay(this.line);
  }

  private get said(): number {
    return Math.min(wordsOf(this.line).length, Math.ceil(this.ticks / ticksPerWord));
  }

  tick(): void {
    const { said, line } = this;
    this.ticks++;
    if (this.said > said && line.who) this.voice(line.who);
  }
}
