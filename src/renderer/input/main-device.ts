import { type Device, originalOf, type Seating } from '#controls/seating';
import { actions } from '#shared/command';
import type { InputMode } from './input-event';
import type { Source } from './source';

/** How long another device must be played on, with the main one untouched, to take its place. */
const takeOverMs = 3000;

/** How a device asks to join: by a press or, where a press could be player one pausing, by a long one. */
export type JoinBy = 'press' | 'hold';

function isPlaying({ controls, bindings }: Source): boolean {
  return actions.some(
    (action) => controls.anyDown(bindings[action]) || controls.anyPressed(bindings[action]),
  );
}

/**
 * Follows which of player one's devices is the main one, and so which of the others may be a friend's.
 * A few presses do not change it, because a friend has to press something to wake their pad.
 */
export class MainDevice {
  /** How long each other device has been played on since the main one last was, earliest first. */
  private readonly playedMs = new Map<Device, number>();

  constructor(private readonly seating: () => Seating) {}

  /** Whether player one was on the keyboard when they last played on it or on their main device. */
  get onKeyboard(): boolean {
    return this.seating().first === 'keyboard' || this.playedMs.has('keyboard');
  }

  /** Takes one frame of player one's devices. Returns the one that should become the main one, if any. */
  watch(sources: readonly Source[], mode: InputMode, elapsedMs: number): Device | undefined {
    const { first } = this.seating();
    const playing = mode === 'play' ? sources.filter(isPlaying).map(({ device }) => device) : [];
    if (first === null || first === 'unplugged') {
      this.playedMs.clear();
      // Keys in a menu do not count: people who play on a pad often start the game from the keyboard.
      const pad = sources.find(({ device, deliberate }) => device !== 'keyboard' && deliberate.pressed[0]);
      return playing[0] ?? pad?.device;
    }
    for (const device of playing) this.playedMs.set(device, (this.playedMs.get(device) ?? 0) + elapsedMs);
    if (this.playedMs.has(first)) this.playedMs.clear();
    return playing.find((device) => (this.playedMs.get(device) ?? 0) >= takeOverMs);
  }

  forget(device: Device): void {
    this.playedMs.delete(device);
  }

  /** Undefined for a device that can only be player one's. */
  joinBy(device: Device): JoinBy | undefined {
    const seating = this.seating();
    const { first } = seating;
    if (first === null || first === 'unplugged') return undefined;
    if (device === 'keyboard') return this.onKeyboard ? undefined : 'press';
    if (!this.onKeyboard) return device === first ? undefined : 'press';
    // Player one may be moving from the keyboard to a pad, but only to the first that was picked up.
    const [pickedUp = device] = first === 'keyboard' ? this.playedMs.keys() : [];
    return originalOf(seating, pickedUp) === device ? 'hold' : 'press';
  }
}
