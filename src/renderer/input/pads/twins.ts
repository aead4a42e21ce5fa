import { padButtons } from '#controls/pad-controls';
import type { PadMessage, Roster } from '#controls/roster';
import type { PadReader } from './pad-reader';

/** How far apart a pad and Steam's copy of it may report one press. */
const sameMomentMs = 50;

/**
 * A press on both pads scores one, and a press on one alone loses one. Above zero they are twins. Below it
 * they are two for good, however often two players then jump together.
 */
const bestScore = 8;

/** A raw layout may have these on axes, where their presses would be missed. */
const comparedButtons = padButtons.filter((button) => !/^dpad|Trigger$/.test(button));

interface Pair {
  score: number;
  /** A press that the other pad has yet to repeat. */
  unanswered: { readonly by: PadReader; readonly at: number } | undefined;
}

/**
 * Notices one pad that shows up as two, as it does under Steam Input. Nothing in their ids gives them
 * away, and their layouts may differ, but their buttons always go down at the same moment.
 */
export class Twins {
  private readonly pairs = new Map<string, Pair>();

  watch(readers: readonly PadReader[], roster: Roster, now: number): PadMessage[] {
    // Of two twins, the one to keep is the one whose layout is known.
    const ranked = readers.toSorted((a, b) => +b.pad.standard - +a.pad.standard || a.device - b.device);
    return ranked.flatMap((reader, rank) => {
      const [original] = ranked.slice(0, rank).filter((other) => this.compare(other, reader, now) > 0);
      const of = original?.device ?? null;
      const known = roster.pads.some(({ index, twinOf }) => index === reader.device && twinOf === of);
      return known ? [] : [{ type: 'twin', index: reader.device, of }];
    });
  }

  forget(index: number): void {
    for (const key of this.pairs.keys()) {
      if (key.split('+').includes(String(index))) this.pairs.delete(key);
    }
  }

  private compare(first: PadReader, second: PadReader, now: number): number {
    const key = `${first.device}+${second.device}`;
    const pair = this.pairs.get(key) ?? { score: 0, unanswered: undefined };
    this.pairs.set(key, pair);
    if (pair.score < 0) return pair.score;
    for (const reader of [first, second]) {
      if (!reader.controls.anyPressed(comparedButtons)) continue;
      const answers = pair.unanswered !== undefined && pair.unanswered.by !== reader;
      // The press that gives them away has already been acted on once.
      if (answers && pair.score === 0) reader.controls.pressed = reader.deliberate.pressed = [];
      if (answers) pair.score = Math.min(bestScore, pair.score + 1);
      pair.unanswered = answers ? undefined : { by: reader, at: now };
    }
    // Judged last, so that an answer in the very next frame counts even if that frame was slow.
    if (pair.unanswered && now - pair.unanswered.at > sameMomentMs) {
      pair.score -= 1;
      pair.unanswered = undefined;
    }
    return pair.score;
  }
}
