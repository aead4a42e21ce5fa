import type { LevelObject } from '#level/level';
import type { Box } from '../entity';
import type { Hero } from '../hero/hero';
import { ticksIn } from '../maths';
import { tuning } from '../tuning';
import type { World } from '../world/world';
import type { Obstacle } from './prop';
import { Prop } from './prop';
import type { Rhythm } from './rhythm';
import { beatOf, periodOf } from './rhythm';

const thickness = 4;
const warningTicks = 30;

/** A beam that nothing blocks or dodges. It is lit for the last part of each cycle. */
export class Laser extends Prop<'laser'> {
  constructor(world: World, spec: LevelObject<'laser'>) {
    super(world, spec);
    if (this.upright) this.width = thickness;
    else {
      this.placeAt(this.x, this.middleY + thickness / 2);
      this.height = thickness;
    }
  }

  get upright(): boolean {
    return this.spec.height >= this.spec.width;
  }

  get beam(): 'dark' | 'warning' | 'lit' {
    if (this.world.channels.powered(this.spec.channel)) return 'dark';
    const wait = this.ticksUntilLit;
    if (wait <= 0) return 'lit';
    return wait <= warningTicks ? 'warning' : 'dark';
  }

  override get rhythm(): Rhythm {
    return this.spec;
  }

  override get obstacle(): Obstacle | undefined {
    return this.spec.seconds === 0 && this.beam === 'lit' ? 'barrier' : undefined;
  }

  private get ticksUntilLit(): number {
    const { spec } = this;
    return spec.seconds === 0 ? -1 : periodOf(spec) - ticksIn(spec.seconds) - beatOf(spec, this.world.clock);
  }

  override step(): void {
    const wait = this.ticksUntilLit;
    if (wait === warningTicks && this.beam === 'warning') this.announce('laserWindUp');
    if (wait === 0 && this.beam === 'lit') this.announce('laserOn');
  }

  override endangers(box: Box): boolean {
    return this.world.channels.ticksLeft(this.spec.channel) < tuning.mercyTicks && this.overlaps(box);
  }

  override touch(hero: Hero): void {
    if (this.beam !== 'lit' || hero.input.holds('invulnerable')) return;
    if (hero.overlaps(this, -tuning.hurtboxInset)) hero.moves.send('die');
  }
}
