import type { Point } from '#level/level';
import { echoTones } from '../art/palette';
import { Effects, type SpawnOptions, type SprayOptions } from './effects';
import type { ParticleKind } from './particles';

const colours = echoTones.toReversed();

/**
 * Plays the hero's effects for a called echo. Its particles join the level's, in echo blue. Its shake and
 * flash are its own and are never shown, because those tell the player of what happens to them.
 */
export class EchoedEffects extends Effects {
  constructor(real: Effects) {
    super(real.world, real.scenery, real.particles, real.random);
    this.density = real.density;
    this.ticks = real.ticks;
    this.flash.setting = 0;
  }

  override spawn(kind: ParticleKind, at: Point, options: SpawnOptions): void {
    super.spawn(kind, at, { ...options, colours });
  }

  override spray(kind: ParticleKind, from: Point, options: SprayOptions): void {
    super.spray(kind, from, { ...options, colours });
  }
}
