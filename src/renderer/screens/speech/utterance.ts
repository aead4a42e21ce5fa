import { type Line, type Speaker, speakerOf } from '#game/props/speech';
import { ticksPerSecond } from '#shared/units';

/** Sounds one syllable in a speaker's voice. */
export type Voice = (speaker: Speaker) => void;

/** A line, and how many of its words have been said so far. */
export interface SpokenLine extends Line {
  readonly said: number;
}

const ticksPerWord = 6;
const charactersPerSecond = 20;
/** The time it takes to notice who is speaking. */
const glanceSeconds = 1.3;

/** Each with the space after it. */
export function wordsOf({ words }: Line): string[] {
  return words.split(/(?<=\s)(?=\S)/);
}

export function ticksToSay({ words }: Line): number {
  return Math.round((glanceSeconds + words.length / charactersPerSecond) * ticksPerSecond);
}

/** One line being spoken: a word at a time, and then a pause to finish reading it. */
export class Utterance {
  private ticks = 0;
  private readonly wordCount: number;

  constructor(
    readonly line: Line,
    private readonly voice: Voice,
  ) {
    this.wordCount = wordsOf(line).length;
  }

  get spoken(): SpokenLine {
    return { ...this.line, said: this.said };
  }

  get isOver(): boolean {
    return this.ticks >= ticksToSay(this.line);
  }

  private get said(): number {
    return Math.min(this.wordCount, Math.ceil(this.ticks / ticksPerWord));
  }

  tick(): void {
    const { said, line } = this;
    this.ticks++;
    // A line with no speaker is narration, which has no voice.
    if (this.said > said && line.speaker !== '') this.voice(speakerOf(line));
  }
}
