import { footOf } from '#level/geometry';
import { objectForm, type SpecOf } from '#level/object-form';
import { t } from '#words';
import { type Box, everywhere, overlap } from '../entity';
import type { Hero } from '../hero/hero';
import { length, snap } from '../maths';
import type { SavedState } from '../saved-state';
import { tuning } from '../tuning';
import type { World } from '../world/world';
import { acrossAt, downAt, pathFields, rangeOf, turnsAfter, withTravel } from './path';
import { defineProp, Prop } from './prop';
import type { Rhythm } from './rhythm';

const sides = { least: 16, most: 96 };

const sawForm = objectForm({
  type: 'saw',
  colour: '#ff5a2a',
  since: 3,
  shape: 'area',
  size: [2, 2],
  fields: pathFields,
  carry: (values) => withTravel(values),
  check: ({ width, height }) =>
    width !== height || width < sides.least || width > sides.most
      ? [t('It is the wrong size for a saw.'), t('Make it a square of 1 to 6 tiles.')]
      : undefined,
});

type SawSpec = SpecOf<typeof sawForm>;

/** A round blade that goes the way a platform does. With a channel it travels only while that is powered. */
export class Saw extends Prop<SawSpec> {
  /** How long it has been travelling. */
  ticks = 0;

  constructor(world: World, spec: SawSpec) {
    super(world, spec);
    this.followPath();
    this.placeAt(this.x, this.y);
  }

  /** Unwired, its place follows from the clock alone, so it can sleep. */
  override get reach(): number {
    return this.spec.channel === '' ? 2 * this.range : everywhere;
  }

  override get range(): number {
    return rangeOf(this.spec);
  }

  override get bankable(): boolean {
    return this.spec.channel !== '';
  }

  override get rhythm(): Rhythm | undefined {
    return this.range > 0 ? this.spec : undefined;
  }

  override step(): void {
    const { channel } = this.spec;
    if (channel === '') this.ticks = this.world.clock;
    else if (this.world.channels.powered(channel)) this.ticks++;
    this.lastX = this.x;
    this.lastY = this.y;
    this.followPath();
  }

  override touch(hero: Hero): void {
    const across = Math.max(0, Math.abs(hero.x - this.x) - hero.width / 2);
    const down = Math.max(0, Math.abs(hero.middleY - this.middleY) - hero.height / 2);
    const cuts = length(across, down) < this.width / 2 - tuning.hurtboxInset;
    if (cuts && !hero.input.holds('invulnerable')) hero.moves.send('die');
  }

  override endangers(box: Box): boolean {
    const { travel, radius, width, height } = this.spec;
    const { x, y } = footOf(this.spec);
    const track = {
      x: x + travel.x / 2,
      y: y + Math.max(0, travel.y),
      width: width + Math.abs(travel.x),
      height: height + Math.abs(travel.y),
    };
    return overlap(track, box, Math.abs(radius));
  }

  override save(): SavedState<Saw> {
    return { ...super.save(), ticks: this.ticks };
  }

  private followPath(): void {
    const { spec } = this;
    const turns = turnsAfter(spec, this.ticks);
    this.x = snap(spec.left + spec.width / 2 + acrossAt(spec, turns));
    this.y = snap(spec.top + spec.height + downAt(spec, turns));
  }
}

export const saw = defineProp(sawForm, Saw);
