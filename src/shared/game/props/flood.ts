import type { Rectangle } from '#level/level';
import { channel, distance, offset, period, speed } from '#level/object-fields';
import { objectForm, type SpecOf } from '#level/object-form';
import { ticksPerSecond, tileSize } from '#shared/units';
import { t } from '#words';
import { everywhere } from '../entity';
import { approach, cosine, perTick, snap } from '../maths';
import type { Body } from '../physics/body';
import type { Roles } from '../roles';
import type { SavedState } from '../saved-state';
import type { World } from '../world/world';
import { turnsAfter } from './path';
import { defineProp, Prop } from './prop';
import type { Rhythm } from './rhythm';

/** Whatever floats no deeper than this goes up and down with the surface. */
const carryingDepth = 2 * tileSize;

export function atItsFullest({
  left,
  top,
  width,
  height,
  travelY,
}: Rectangle & { travelY: number }): Rectangle {
  const rise = Math.max(0, -travelY);
  return { left, top: top - rise, width, height: height + rise };
}

const floodForm = objectForm({
  type: 'flood',
  colour: '#2f6fd0',
  since: 3,
  shape: 'area',
  size: [8, 4],
  fields: { travelY: distance(0), speed: speed(3), channel, period: period(8), offset },
  holds: 'fall',
  water: atItsFullest,
  check: ({ travelY, height }) => {
    if (travelY === 0)
      return [t('Its surface does not move.'), t('Set its travelY, or paint water tiles instead.')];
    return travelY > height
      ? [t('It drains below its own bottom.'), t('Make its travelY no more than its height.')]
      : undefined;
  },
});

type FloodSpec = SpecOf<typeof floodForm>;

/**
 * Water whose surface goes to `travelY` while its channel is powered, and back while it is not. With no channel it
 * is a tide.
 */
export class Flood extends Prop<FloodSpec> {
  /** How far the surface moved in the last tick, downward. */
  fell = 0;

  constructor(world: World, spec: FloodSpec) {
    super(world, spec);
    this.height = this.goal;
  }

  /** A wired one fills and drains however far away the hero is. */
  override get reach(): number {
    return this.changing ? everywhere : this.range;
  }

  override get range(): number {
    return Math.abs(this.spec.travelY);
  }

  override get bankable(): boolean {
    return !this.rhythm;
  }

  override get rhythm(): Rhythm | undefined {
    return this.spec.channel === '' ? this.spec : undefined;
  }

  override get changing(): boolean {
    return !this.rhythm && this.height !== this.goal;
  }

  /** The depth that it is heading for. */
  private get goal(): number {
    const { spec, world } = this;
    const share = this.rhythm
      ? (1 - cosine(turnsAfter(spec, world.clock))) / 2
      : Number(world.channels.powered(spec.channel));
    return snap(spec.height - spec.travelY * share);
  }

  override enlist(roles: Roles): void {
    super.enlist(roles);
    roles.floods.push(this);
  }

  covers(x: number, y: number): boolean {
    return x >= this.left && x < this.right && y >= this.top && y < this.y;
  }

  override perches(): Rectangle[] {
    return [atItsFullest(this.spec)];
  }

  override step(): void {
    const { height, goal } = this;
    this.height = this.rhythm ? goal : approach(height, goal, snap(perTick(this.spec.speed)));
    // A tide that has slept is only catching up with the clock.
    this.fell = Math.abs(height - this.height) < tileSize ? height - this.height : 0;
    const starts =
      !this.rhythm && this.fell !== 0 && [0, this.spec.travelY].includes(this.spec.height - height);
    if (starts) this.announce('floodStart');
  }

  override propel(body: Body): void {
    if (this.fell !== 0 && body.inWater && body.middleY - this.top < carryingDepth)
      body.driftY = this.fell * ticksPerSecond;
  }

  override save(): SavedState<Flood> {
    return { ...super.save(), fell: this.fell };
  }
}

export const flood = defineProp(floodForm, Flood);
