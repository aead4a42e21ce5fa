import { type Controls, profileFor } from '#controls/controls';
import { emptyRoster, type PadMessage, playerOf, type Roster } from '#controls/roster';
import type { Hands } from '../hands';
import type { InputEvent } from '../input-event';
import { PadReader } from './pad-reader';
import { rosterChanges } from './roster-changes';
import { Twins } from './twins';

export interface PadsOptions {
  readonly window: Window;
  /** Tells the host, which owns the roster, and resolves to the roster as it then stands. */
  readonly send: (message: PadMessage) => Promise<Roster>;
  readonly settings: () => { readonly controls: Controls };
}

/** Samples the gamepads, reports their coming and going to the host, and keeps the host's last word. */
export class Pads {
  roster = emptyRoster;
  /** The id of each pad that the host has been told of, by index. */
  private readonly reported = new Map<number, string>();
  private readonly readers = new Map<number, PadReader>();
  private readonly twins = new Twins();
  private readonly events: InputEvent[] = [];
  private awaitedAnswers = 0;

  constructor(
    private readonly options: PadsOptions,
    private readonly hands: Hands,
  ) {
    this.tell({ type: 'reset' });
  }

  /** The pads that drive a player. */
  get active(): PadReader[] {
    return [...this.readers.values()].filter(({ device }) => playerOf(this.roster, device) !== null);
  }

  poll(now: number): InputEvent[] {
    const gamepads = this.options.window.navigator.getGamepads();
    this.reportChanges(gamepads);
    // Until the host has answered, the roster may describe another pad at the same index.
    const settled = this.awaitedAnswers === 0;
    for (const pad of this.roster.pads) {
      const gamepad = gamepads[pad.index];
      if (!gamepad?.connected) continue;
      if (settled && !this.readers.has(pad.index)) this.readers.set(pad.index, new PadReader(pad, gamepad));
      this.readers.get(pad.index)?.read(gamepad, profileFor(this.options.settings().controls, pad.model));
    }
    const verdicts = this.twins.watch([...this.readers.values()], this.roster, now);
    if (settled) for (const message of verdicts) this.tell(message);
    return this.events.splice(0);
  }

  tell(message: PadMessage): void {
    this.awaitedAnswers += 1;
    void this.options
      .send(message)
      .then((roster) => {
        this.events.push(...rosterChanges(this.roster, message, roster, this.options.settings().controls));
        this.roster = roster;
      })
      .finally(() => {
        this.awaitedAnswers -= 1;
      });
  }

  private reportChanges(gamepads: readonly (Gamepad | null)[]): void {
    for (const [index, id] of this.reported) {
      if (gamepads[index]?.connected && gamepads[index].id === id) continue;
      this.tell({ type: 'disconnected', index, inHand: this.hands.usedBy(this.roster, 0)[0] === index });
      this.reported.delete(index);
      this.readers.delete(index);
      this.twins.forget(index);
      this.hands.forget(index);
    }
    for (const gamepad of gamepads) {
      if (!gamepad?.connected || this.reported.has(gamepad.index)) continue;
      const { index, id, mapping } = gamepad;
      this.reported.set(index, id);
      this.tell({ type: 'connected', index, id, standard: mapping === 'standard' });
    }
  }
}
