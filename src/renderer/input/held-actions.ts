import { actions, bit } from '#shared/command';
import type { ChargeUse } from './charge';
import type { InputMode } from './input-event';
import { isRunning } from './pace';
import type { Source } from './source';

/** Which holds the player has turned into toggles. */
export interface Toggles {
  readonly run: boolean;
  readonly block: boolean;
  readonly charge: boolean;
}

const opposites = [bit.left | bit.right, bit.up | bit.down];

/**
 * What may be pressed while time is stopped, to be ready for when it goes on. Any other press was not meant for
 * the hero: in Survey the directions move the camera.
 */
const readiedIn: Readonly<Record<Exclude<InputMode, 'play'>, number>> = {
  menu: bit.left | bit.right | bit.up | bit.down | bit.run,
  survey: bit.run,
};

/** Turns one player's devices, read once a frame, into the actions held in each tick. */
export class HeldActions {
  private down = 0;
  /** Presses that no tick has seen yet. Frames and ticks come at different rates. */
  private unseen = 0;
  private lastTick = 0;
  private spent = 0;
  private toggledOn = 0;
  private newestDirections = 0;
  private sources: readonly Source[] = [];

  sample(sources: readonly Source[], mode: InputMode): void {
    let down = 0;
    let steady = 0;
    let pressed = 0;
    for (const { controls, bindings } of sources) {
      for (const action of actions) {
        for (const control of bindings[action]) {
          if (controls.down.has(control)) down |= bit[action];
          if (controls.pressed.includes(control)) pressed |= bit[action];
          else if (controls.down.has(control)) steady |= bit[action];
        }
      }
    }
    // A second key for an action that is already held is no new press.
    pressed &= ~steady;
    for (const pair of opposites) {
      if (pressed & pair) this.newestDirections = (this.newestDirections & ~pair) | (pressed & pair);
    }
    this.spent = down & (mode === 'play' ? this.spent & ~pressed : this.spent | (pressed & ~readiedIn[mode]));
    if (mode === 'play') this.unseen |= pressed;
    else if (mode === 'menu') this.unseen = 0;
    this.down = down & ~this.spent;
    this.sources = sources;
  }

  tick(toggles: Toggles, alwaysRun: boolean, charge: ChargeUse): number {
    // Let go and pressed again between two ticks: show the gap now, and the press next time.
    const repeated = this.unseen & this.lastTick;
    const physical = (this.down | this.unseen) & ~repeated;
    const fresh = this.unseen & ~repeated;
    this.unseen = repeated;
    this.lastTick = physical;

    let held = this.withToggles(physical, fresh, toggles, charge);
    held = isRunning(this.sources, (held & bit.run) !== 0, alwaysRun) ? held | bit.run : held & ~bit.run;
    for (const pair of opposites) {
      // Rolling from one key to the other holds both for a moment. The newer one is meant.
      if ((held & pair) === pair) held &= ~pair | this.newestDirections;
    }
    return held;
  }

  releaseAll(): void {
    this.down = this.unseen = this.toggledOn = 0;
  }

  releaseToggles(): void {
    this.toggledOn = 0;
  }

  private withToggles(physical: number, fresh: number, toggles: Toggles, charge: ChargeUse): number {
    const holdsFire = toggles.charge && charge !== 'unavailable';
    const toggled =
      (toggles.run ? bit.run : 0) | (toggles.block ? bit.block : 0) | (holdsFire ? bit.fire : 0);
    // A press before the charge is full means another shot: let go for this tick, and take hold again.
    const refire = holdsFire && charge !== 'full' ? fresh & this.toggledOn & bit.fire : 0;
    this.toggledOn = (this.toggledOn ^ (fresh & ~refire)) & toggled;
    return (physical & ~toggled) | (this.toggledOn & ~refire);
  }
}
