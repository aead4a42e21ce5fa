import type { PadControl } from '#controls/pad-controls';
import { isSeated, type Seating } from '#controls/seating';
import type { PadReader } from './pad-reader';
import type { RawPress } from './raw-presses';

/** How far apart a pad and its copy may report one press. */
const sameMomentMs = 50;

/** With this much credit, one stray press does not part a pad from its copy, and two in a row do. */
const bestScore = 2;

/** On a pad whose layout is unknown, all that can be said is that a button or an axis moved. */
type Control = PadControl | RawPress;

interface Press {
  readonly by: PadReader;
  readonly control: Control;
  readonly at: number;
  /** Whether the game acted on it. */
  readonly heard: boolean;
}

interface Pair {
  /** A press on both adds one, and a press on one alone takes one away. Above zero, the two are one pad. */
  score: number | undefined;
  /** Presses that the other pad has yet to repeat. */
  unanswered: Press[];
}

const isFaceButton = (control: Control): boolean => /^(north|south|east|west)$/.test(control);
const isTilt = (control: Control): boolean => /Stick(?!Press)/.test(control);
const isAnalogue = (control: Control): boolean => isTilt(control) || control.endsWith('Trigger');

function couldBe(one: Control, other: Control): boolean {
  if (one === 'button') return other !== 'axis' && !isTilt(other);
  if (one === 'axis') return isAnalogue(other) || other.startsWith('dpad');
  // Steam Input may exchange the face buttons of a Nintendo pad.
  return isFaceButton(one) && isFaceButton(other);
}

function areAlike(one: Control, other: Control): boolean {
  return one === other || couldBe(one, other) || couldBe(other, one);
}

/** A stick moved slowly passes a threshold at different times on a pad and on its copy. */
function showsApart({ control }: Press, other: PadReader): boolean {
  if (control === 'axis') return false;
  return !isAnalogue(control) || (other.layoutIsKnown && other.controls.down.size === 0);
}

function pressesOf({ layoutIsKnown, deliberate, raw }: PadReader): Control[] {
  if (layoutIsKnown) return deliberate.pressed as PadControl[];
  return raw.pressed ? [raw.pressed] : [];
}

/**
 * Notices one pad that shows up as two, as it does under Steam Input. Nothing in their ids gives them away,
 * but they report each press at the same moment. Every press is new evidence, so no verdict is final.
 */
export class CopyDetector {
  private readonly pairs = new Map<PadReader, Map<PadReader, Pair>>();

  /** Takes one frame. A press that repeats one which the game has heard is taken off its reader. */
  watch(
    readers: readonly PadReader[],
    seating: Seating,
    isHeard: (reader: PadReader) => boolean,
    now: number,
  ): void {
    for (const reader of rank(readers, seating)) {
      const presses = pressesOf(reader).map((control) => ({
        by: reader,
        control,
        at: now,
        heard: isHeard(reader),
      }));
      for (const other of readers) {
        if (other === reader) continue;
        // Two players may press together as often as they like.
        if (isSeated(seating, reader.device) && isSeated(seating, other.device)) {
          Object.assign(this.pair(reader, other), { score: 0, unanswered: [] });
        } else for (const press of presses) this.compare(press, other);
      }
    }
    // Last, so that an answer in the very next frame counts even if that frame was slow.
    for (const reader of readers) this.expire(reader, now);
  }

  /** For each pad, the one that it repeats or null. A pad comes after the one that it repeats. */
  verdicts(readers: readonly PadReader[], seating: Seating): Map<number, number | null> {
    const verdicts = new Map<number, number | null>();
    const originals: PadReader[] = [];
    for (const reader of rank(readers, seating)) {
      const original = isSeated(seating, reader.device)
        ? undefined
        : originals.find((other) => (this.pair(reader, other).score ?? 0) > 0);
      if (!original) originals.push(reader);
      verdicts.set(reader.device, original?.device ?? null);
    }
    return verdicts;
  }

  /** Whether two pads have been seen to be two. */
  areApart(one: PadReader, other: PadReader): boolean {
    return this.pair(one, other).score === 0;
  }

  /** Whether another pad may yet repeat a press of this one. */
  awaitsAnswer(reader: PadReader): boolean {
    const pairs = [...(this.pairs.get(reader)?.values() ?? [])];
    return pairs.some(({ unanswered }) => unanswered.some(({ by }) => by === reader));
  }

  forget(reader: PadReader): void {
    this.pairs.delete(reader);
    for (const others of this.pairs.values()) others.delete(reader);
  }

  private compare(press: Press, other: PadReader): void {
    const pair = this.pair(press.by, other);
    const earlier = pair.unanswered.find(
      ({ by, control }) => by === other && areAlike(control, press.control),
    );
    if (!earlier) {
      pair.unanswered.push(press);
      return;
    }
    pair.unanswered = pair.unanswered.filter((each) => each !== earlier);
    pair.score = Math.min(bestScore, (pair.score ?? 0) + 1);
    if (earlier.heard) press.by.deliberate.pressed = [];
  }

  private expire(reader: PadReader, now: number): void {
    for (const [other, pair] of this.pairs.get(reader) ?? []) {
      const late = pair.unanswered.filter(({ by, at }) => by === reader && now - at > sameMomentMs);
      if (late.length === 0) continue;
      pair.unanswered = pair.unanswered.filter((press) => !late.includes(press));
      if (late.some((press) => showsApart(press, other))) pair.score = Math.max(0, (pair.score ?? 0) - 1);
    }
  }

  private pair(one: PadReader, other: PadReader): Pair {
    const known = this.pairs.get(one)?.get(other);
    if (known) return known;
    const pair = { score: undefined, unanswered: [] };
    this.pairs.set(one, (this.pairs.get(one) ?? new Map()).set(other, pair));
    this.pairs.set(other, (this.pairs.get(other) ?? new Map()).set(one, pair));
    return pair;
  }
}

/** Of a pad and its copy, the one to keep comes first: the one in a seat, or else the one best understood. */
function rank(readers: readonly PadReader[], seating: Seating): PadReader[] {
  const worth = (reader: PadReader): number =>
    4 * Number(isSeated(seating, reader.device)) +
    2 * Number(reader.layoutIsKnown) +
    Number(reader.pad.standard);
  return readers.toSorted((a, b) => worth(b) - worth(a) || a.device - b.device);
}
