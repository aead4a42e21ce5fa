import type { Hero } from '#game/hero/hero';
import { tuning } from '#game/tuning';
import type { Recollection } from '../recollection';
import { reelOf } from './figure';
import { type Join, joinBetween } from './joins';
import type { HeroPose } from './pose';
import { poseAt } from './posing';

/** States in which the blaster follows the pointer or stick between shots. */
const relaxed = ['Idle', 'Walk', 'Run', 'Crouch', 'Jump', 'Fall', 'WallSlide', 'Float'];
/** How long the arm stays out after a shot, so that it does not flap between shots. */
const lingerTicks = 26;

/** Chooses a hero's pose each tick: the clip of its state, or a short one that leads into it. */
export class Animator {
  pose: HeroPose;
  private base: string;
  /** Counted here, since the machine's own timer stops under a pushed state while the legs go on. */
  private baseTicks: number;
  private join: Join | undefined;
  private joinTicks = 0;

  constructor(private readonly hero: Hero) {
    this.base = hero.body.base;
    this.baseTicks = hero.body.ticksAt(0);
    this.pose = this.statePose();
  }

  step(recollection: Recollection): void {
    const { body, gear, facing, pad, id, height } = this.hero;
    const { pose: last, base: lastBase } = this;
    this.base = body.base;
    this.baseTicks = this.base === lastBase ? this.baseTicks + 1 : 0;
    this.joinTicks++;
    if (this.base !== lastBase) this.begin(joinBetween(lastBase, this.base));
    else if (this.base === 'Idle' && facing !== last.facing) this.begin('turn');
    else if (this.join && this.joinTicks >= reelOf(this.join).ticks) this.begin(undefined);

    let pose = this.statePose();
    if (this.join && pose.clip === this.base) pose = { ...pose, clip: this.join, ticks: this.joinTicks };
    if (body.depth === 1 && relaxed.includes(this.base)) {
      const swapped = Math.min(recollection.since('draw', id), recollection.since('holster', id));
      const fired = Math.min(recollection.since('fire', id), recollection.since('fireCharged', id));
      const charging = gear.state === 'Charging' || gear.state === 'Charged';
      const aiming = charging || (gear.state === 'Ready' && (fired < lingerTicks || pad.aim !== null));
      if (swapped < reelOf('swap').ticks && height === tuning.height)
        pose = { ...pose, upper: 'swap', upperTicks: swapped };
      else if (aiming) pose = { ...pose, upper: 'aim' };
    }
    this.pose = pose;
  }

  private begin(join: Join | undefined): void {
    this.join = join;
    this.joinTicks = 0;
  }

  private statePose(): HeroPose {
    const { hero, base, baseTicks } = this;
    const { body, gear, pad } = hero;
    return poseAt({
      hero,
      direction: pad.direction,
      base,
      baseTicks,
      top: body.state,
      topTicks: body.ticks,
      gear: gear.state,
    });
  }
}
