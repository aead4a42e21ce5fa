import { type Controls, profileFor } from '#controls/controls';
import {
  type Device,
  emptySeating,
  isSeated,
  type PadMessage,
  padAt,
  playerOf,
  type Seating,
} from '#controls/seating';
import type { InputEvent, InputMode } from '../input-event';
import { CopyDetector } from './copy-detector';
import { PadReader } from './pad-reader';

export interface PadsOptions {
  readonly window: Window;
  /** Tells the host, which keeps the seats, and resolves to the seating as it then stands. */
  readonly send: (message: PadMessage) => Promise<Seating>;
  readonly settings: () => { readonly controls: Controls };
}

/** A browser may have no Gamepad API, or forbid it to a page in a frame. The keyboard still plays. */
function gamepadsOf({ navigator }: Window): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}

/** What the screens should hear about a change of seating. */
function changes(before: Seating, after: Seating): InputEvent[] {
  const events: InputEvent[] = [];
  if (before.second === null && after.second !== null) events.push({ type: 'joined' });
  if (before.second !== null && after.second === null) events.push({ type: 'left' });
  for (const [player, seat] of [
    [0, 'first'],
    [1, 'second'],
  ] as const) {
    if (before[seat] === 'unplugged' && padAt(after, after[seat])) events.push({ type: 'pad-back', player });
  }
  return events;
}

/** Samples the gamepads, reports to the host what it sees, and keeps the host's latest answer. */
export class Pads {
  seating = emptySeating;
  /** The id of each pad that the host has been told of, by index. */
  private readonly reported = new Map<number, string>();
  private readonly readers = new Map<Device, PadReader>();
  private readonly copies = new CopyDetector();
  /** Pads that need the set-up and were pressed. They are offered it unless they turn out to be copies. */
  private readonly askingForSetup = new Set<PadReader>();
  private readonly events: InputEvent[] = [];
  private awaitedAnswers = 0;

  constructor(
    private readonly options: PadsOptions,
    /** Called when a pad has gone, while the seating still lists it. */
    private readonly onUnplugged: (index: number) => void,
  ) {
    this.tell({ type: 'reset' });
  }

  /** Every pad, copies too. */
  get all(): PadReader[] {
    return [...this.readers.values()];
  }

  reader(device: Device): PadReader | undefined {
    return this.readers.get(device);
  }

  /** Whether the game acts on a pad's presses. */
  isHeard(reader: PadReader, mode: InputMode): boolean {
    if (reader.needsSetup || playerOf(this.seating, reader.device) === null) return false;
    return mode === 'menu' || !this.mayCopySecond(reader.device);
  }

  /** A spare pad drives player one, so it must first be seen to be no copy of player two's. */
  mayCopySecond(device: Device): boolean {
    const { seating } = this;
    const spare = this.reader(device);
    const second = typeof seating.second === 'number' ? this.reader(seating.second) : undefined;
    return !!spare && !!second && !isSeated(seating, device) && !this.copies.areApart(spare, second);
  }

  /** Whether the seating takes account of a pad's last press. */
  isJudged(device: Device): boolean {
    const reader = this.reader(device);
    return this.awaitedAnswers === 0 && !(reader && this.copies.awaitsAnswer(reader));
  }

  poll(now: number, mode: InputMode): InputEvent[] {
    const gamepads = gamepadsOf(this.options.window);
    this.reportPlugging(gamepads);
    // Until the host has answered, the seating may describe another pad at the same index.
    const answered = this.awaitedAnswers === 0;
    for (const pad of this.seating.pads) {
      const gamepad = gamepads[pad.index];
      if (!gamepad?.connected) continue;
      if (answered && !this.readers.has(pad.index)) this.readers.set(pad.index, new PadReader(pad, gamepad));
      this.reader(pad.index)?.read(gamepad, profileFor(this.options.settings().controls, pad.model));
    }
    this.copies.watch(this.all, this.seating, (reader) => this.isHeard(reader, mode), now);
    if (answered) this.reportVerdicts();
    this.offerSetup();
    return this.events.splice(0);
  }

  tell(message: PadMessage): void {
    this.awaitedAnswers += 1;
    void this.options
      .send(message)
      .then((seating) => {
        this.events.push(...changes(this.seating, seating));
        this.seating = seating;
      })
      .finally(() => {
        this.awaitedAnswers -= 1;
      });
  }

  private reportPlugging(gamepads: readonly (Gamepad | null)[]): void {
    for (const [index, id] of this.reported) {
      if (gamepads[index]?.connected && gamepads[index].id === id) continue;
      this.onUnplugged(index);
      this.tell({ type: 'disconnected', index });
      this.reported.delete(index);
      const reader = this.reader(index);
      if (!reader) continue;
      this.readers.delete(index);
      this.copies.forget(reader);
      this.askingForSetup.delete(reader);
    }
    for (const gamepad of gamepads) {
      if (!gamepad?.connected || this.reported.has(gamepad.index)) continue;
      const { index, id, mapping } = gamepad;
      this.reported.set(index, id);
      this.tell({ type: 'connected', index, id, standard: mapping === 'standard' });
    }
  }

  private reportVerdicts(): void {
    for (const [index, copyOf] of this.copies.verdicts(this.all, this.seating)) {
      if (padAt(this.seating, index)?.copyOf !== copyOf) this.tell({ type: 'verdict', index, copyOf });
    }
  }

  private offerSetup(): void {
    for (const reader of this.readers.values()) {
      if (reader.needsSetup && reader.raw.pressed === 'button') this.askingForSetup.add(reader);
      if (!this.isJudged(reader.device) || !this.askingForSetup.delete(reader)) continue;
      const isCopy = playerOf(this.seating, reader.device) === null;
      if (reader.needsSetup && !isCopy) this.events.push({ type: 'pad-needs-setup', pad: reader.pad });
    }
  }
}
