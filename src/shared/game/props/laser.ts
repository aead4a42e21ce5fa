import { flag } from '#level/fields';
import type { Point, Rectangle } from '#level/level';
import { channel, offset, period, seconds } from '#level/object-fields';
import { objectForm, type SpecOf } from '#level/object-form';
import { tileSize } from '#shared/units';
import { t } from '#words';
import { type Box, endOfTime, overlap } from '../entity';
import type { Hero } from '../hero/hero';
import { ticksIn } from '../maths';
import { tuning } from '../tuning';
import type { World } from '../world/world';
import { defineProp, type Obstacle, Prop } from './prop';
import type { Rhythm } from './rhythm';
import { beatOf, periodOf } from './rhythm';

const thickness = 4;
const warningTicks = 30;

/** The least in which a player who already holds a direction gets out of a beam's way: in time, or in falling. */
const leeway = { seconds: 0.15, drop: tileSize };

/** The clock starts from 0 at each arrival. */
function isLitAtOnce({ seconds, period, offset }: Rhythm & { readonly seconds: number }): boolean {
  const intoPeriod = ((offset % period) + period) % period;
  return seconds === 0 || period - seconds - intoPeriod < leeway.seconds;
}

/** Whether a hero who appears at `foot`, and drops to `floor`, touches the beam. */
function isInBeam(foot: Point, floor: number, { left, top, width, height }: Rectangle): boolean {
  const middleY = top + height / 2;
  const size = height >= width ? { width: thickness, height } : { width, height: thickness };
  const beam = { ...size, x: left + width / 2, y: middleY + size.height / 2 };
  const drop = Math.max(0, floor - foot.y);
  const path = { x: foot.x, y: foot.y + drop, width: tuning.width, height: tuning.height + drop };
  return overlap(beam, path, -tuning.hurtboxInset);
}

const laserForm = objectForm({
  type: 'laser',
  shape: 'line',
  size: [0.5, 4],
  fields: { seconds: seconds(0), period: period(3), offset, channel, reversed: flag },
  threat(laser, { foot, floor, mayBePowered }) {
    if (!isInBeam(foot, floor, laser)) return undefined;
    const soon = Math.min(floor, foot.y + leeway.drop);
    return isLitAtOnce(laser) && !mayBePowered(laser.channel) && isInBeam(foot, soon, laser)
      ? { what: t('It puts the hero in the beam of object {id} (laser).', { id: laser.id }), certain: true }
      : {
          what: t('A hero who waits here may be hit by object {id} (laser).', { id: laser.id }),
          certain: false,
        };
  },
});

type LaserSpec = SpecOf<typeof laserForm>;

/**
 * A beam that only a crate stops. It shines from its top or left end, or from the other if `reversed`.
 * It is lit for the last `seconds` of each period, or always if that is 0.
 */
export class Laser extends Prop<LaserSpec> {
  constructor(world: World, spec: LaserSpec) {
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

  /** The part of its line that the beam reaches, up to the first crate. */
  get reached(): Box {
    const { upright, spec } = this;
    let [from, to] = upright ? [this.top, this.y] : [this.left, this.right];
    for (const crate of this.world.registry.crates) {
      if (crate.gone || !crate.overlaps(this)) continue;
      if (spec.reversed) from = Math.max(from, Math.min(to, upright ? crate.y : crate.right));
      else to = Math.min(to, Math.max(from, upright ? crate.top : crate.left));
    }
    const { x, y, width, height } = this;
    return upright
      ? { x, y: to, width, height: to - from }
      : { x: (from + to) / 2, y, width: to - from, height };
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

  /** When its next warning, lighting or period begins. */
  private get nextChange(): number {
    const { seconds } = this.spec;
    if (seconds === 0) return endOfTime;
    const wait = this.ticksUntilLit;
    const litAt = this.world.clock + wait;
    if (wait > warningTicks) return litAt - warningTicks;
    return wait > 0 ? litAt : litAt + ticksIn(seconds);
  }

  override step(): void {
    const wait = this.ticksUntilLit;
    if (wait === warningTicks && this.beam === 'warning') this.announce('laserWindUp');
    if (wait === 0 && this.beam === 'lit') this.announce('laserOn');
    this.idleUntil(this.nextChange);
  }

  override endangers(box: Box): boolean {
    return this.world.channels.ticksLeft(this.spec.channel) < tuning.mercyTicks && this.overlaps(box);
  }

  override touch(hero: Hero): void {
    if (this.beam !== 'lit' || hero.input.holds('invulnerable')) return;
    if (hero.overlaps(this.reached, -tuning.hurtboxInset)) hero.moves.send('die');
  }
}

export const laser = defineProp(laserForm, Laser);
