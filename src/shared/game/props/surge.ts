import { footOf } from '#level/geometry';
import type { Point } from '#level/level';
import { channel, distance, distanceBetween, speed } from '#level/object-fields';
import { objectForm, type SpecOf } from '#level/object-form';
import { ticksPerSecond, tileSize } from '#shared/units';
import { t } from '#words';
import { type Box, everywhere, overlap } from '../entity';
import type { Hero } from '../hero/hero';
import { approach, clamp, perTick, snap } from '../maths';
import type { SavedState } from '../saved-state';
import { tuning } from '../tuning';
import type { World } from '../world/world';
import { withTravel } from './path';
import { defineProp, type Obstacle, Prop } from './prop';

/** It rumbles this often while it advances. */
const rumbleTicks = ticksPerSecond;
/** A partner is not brought this near to it. */
const safeDistance = tileSize;

const surgeForm = objectForm({
  type: 'surge',
  colour: '#ff5a2a',
  since: 3,
  shape: 'area',
  size: [8, 2],
  fields: {
    travelX: distance(0),
    travelY: distance(0),
    speed: speed(4),
    channel,
    lead: distanceBetween(12, 3, 60),
  },
  carry: (values) => withTravel(values),
  check: ({ travel }) =>
    travel.x !== 0 && travel.y !== 0
      ? [t('It goes two ways at once.'), t('Set only one of its travelX and travelY.')]
      : undefined,
  threat: ({ id, left, top, width, height }, { foot }) =>
    foot.x > left && foot.x < left + width && foot.y > top && foot.y - tuning.height < top + height
      ? { what: t('It puts the hero in object {id} (surge).', { id }), certain: true }
      : undefined,
});

type SurgeSpec = SpecOf<typeof surgeForm>;

/** A deadly mass that grows toward `travel` while its channel is powered, or all the time if it has none. */
export class Surge extends Prop<SurgeSpec> {
  /** How far its front has come, in pixels. */
  advance = 0;

  constructor(world: World, spec: SurgeSpec) {
    super(world, spec);
    const checkpoint = world.level.objects.find(({ id }) => id === world.savePoint.checkpoint);
    // A chase that a death cut short goes on from just behind the checkpoint.
    const behind = checkpoint && this.isPowered ? this.distanceTo(footOf(checkpoint)) - spec.lead : 0;
    this.growTo(snap(clamp(behind, 0, this.range)));
  }

  /** Which way its front faces. A still pool faces up. */
  get heading(): Point {
    const { x, y } = this.spec.travel;
    return x === 0 ? { x, y: Math.sign(y) || -1 } : { x: Math.sign(x), y };
  }

  override get reach(): number {
    return this.changing ? everywhere : 0;
  }

  override get range(): number {
    return Math.abs(this.spec.travel.x + this.spec.travel.y);
  }

  override get bankable(): boolean {
    return true;
  }

  override get changing(): boolean {
    return this.advance < this.range && this.isPowered;
  }

  override get obstacle(): Obstacle {
    return 'barrier';
  }

  private get isPowered(): boolean {
    return this.spec.channel === '' || this.world.channels.powered(this.spec.channel);
  }

  /** How far ahead of its front a place is now. */
  distanceTo({ x, y }: Point): number {
    const { heading } = this;
    if (heading.x !== 0) return heading.x > 0 ? x - this.right : this.left - x;
    return heading.y > 0 ? y - this.y : this.top - y;
  }

  override step(): void {
    if (!this.changing) return;
    if (this.advance === 0 || this.world.clock % rumbleTicks === 0) this.rumble();
    this.growTo(approach(this.advance, this.range, snap(perTick(this.spec.speed))));
  }

  override touch(hero: Hero): void {
    // The front is ragged, so a graze is forgiven.
    if (hero.overlaps(this, -2 * tuning.hurtboxInset) && !hero.input.holds('invulnerable'))
      hero.moves.send('die');
  }

  override endangers(box: Box): boolean {
    return overlap(this, box, this.changing ? safeDistance : 0);
  }

  override save(): SavedState<Surge> {
    return { ...super.save(), advance: this.advance };
  }

  /** It is heard from the part of it that is nearest to the players. */
  private rumble(): void {
    const { leader } = this.world.party;
    const [x, y] = [clamp(leader.x, this.left, this.right), clamp(leader.y, this.top, this.y)];
    this.world.events.push({ type: 'surge', source: this.id, x, y, dx: this.heading.x, dy: this.heading.y });
  }

  private growTo(advance: number): void {
    const { left, top, width, height } = this.spec;
    const [across, down] = [this.heading.x * advance, this.heading.y * advance];
    this.advance = advance;
    this.width = width + Math.abs(across);
    this.height = height + Math.abs(down);
    this.placeAt(left + (width + across) / 2, top + height + Math.max(0, down));
  }
}

export const surge = defineProp(surgeForm, Surge);
