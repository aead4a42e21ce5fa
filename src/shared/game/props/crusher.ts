import type { Rectangle } from '#level/level';
import { distance, offset, period } from '#level/object-fields';
import { objectForm, type SpecOf } from '#level/object-form';
import { t } from '#words';
import { type Box, overlap } from '../entity';
import { length, snap } from '../maths';
import type { Blocks } from '../physics/face';
import type { World } from '../world/world';
import { withTravel } from './path';
import { defineProp } from './prop';
import type { Rhythm } from './rhythm';
import { beatOf, periodOf } from './rhythm';
import { Solid } from './solid';

/** The shares of its cycle at which it starts to slam, lands, starts back and is home. It rests first. */
const slams = 0.45;
const lands = 0.55;
const returns = 0.65;
const warningTicks = 30;

const crusherForm = objectForm({
  type: 'crusher',
  shape: 'area',
  size: [2, 2],
  fields: { travelX: distance(0), travelY: distance(0), period: period(3), offset },
  carry: (values) => withTravel(values),
  holds: 'wall',
  // Its template comes at rest, since there is no telling which way it is meant to go.
  check: ({ travel }) =>
    travel.x === 0 && travel.y === 0
      ? [t('It does not move.'), t('Set its travelX or travelY, in tiles.')]
      : undefined,
});

type CrusherSpec = SpecOf<typeof crusherForm>;

/** A solid block that slams to `travel` pixels away and draws back. */
export class Crusher extends Solid<CrusherSpec> {
  constructor(world: World, spec: CrusherSpec) {
    super(world, spec);
    this.placeAt(
      snap(this.x + spec.travel.x * this.extension),
      snap(this.y + spec.travel.y * this.extension),
    );
  }

  get blocks(): Blocks {
    return 'all';
  }

  override get reach(): number {
    return super.reach + this.range;
  }

  override get range(): number {
    return length(this.spec.travel.x, this.spec.travel.y);
  }

  override get rhythm(): Rhythm {
    return this.spec;
  }

  /** From 0, at home, to 1. */
  get extension(): number {
    const share = beatOf(this.spec, this.world.clock) / periodOf(this.spec);
    if (share < slams) return 0;
    if (share >= returns) return (1 - share) / (1 - returns);
    const fallen = Math.min(1, (share - slams) / (lands - slams));
    return fallen * fallen;
  }

  /** Whether it is shuddering before a slam. */
  get windingUp(): boolean {
    const wait = this.ticksUntil(slams);
    return wait > 0 && wait <= warningTicks;
  }

  override step(): void {
    const { travel } = this.spec;
    const { extension } = this;
    this.moveTo(travel.x * extension, travel.y * extension);
    if (this.ticksUntil(slams) === warningTicks) this.announce('crusherWindUp');
    if (this.ticksUntil(lands) === 0) this.announce('crusherSlam', Math.sign(travel.x), Math.sign(travel.y));
  }

  override perches(): Rectangle[] {
    const { travel } = this.spec;
    return this.topsAlong((share) => [travel.x * share, travel.y * share]);
  }

  override endangers(box: Box): boolean {
    const { left, top, width, height, travel } = this.spec;
    const track = {
      x: left + (width + travel.x) / 2,
      y: top + height + Math.max(0, travel.y),
      width: width + Math.abs(travel.x),
      height: height + Math.abs(travel.y),
    };
    return overlap(track, box);
  }

  private ticksUntil(share: number): number {
    const period = periodOf(this.spec);
    return (Math.ceil(period * share) - beatOf(this.spec, this.world.clock) + period) % period;
  }
}

export const crusher = defineProp(crusherForm, Crusher);
