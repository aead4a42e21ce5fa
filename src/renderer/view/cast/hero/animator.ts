import { chargeOf } from '#game/hero/gear-chart';
import type { Hero } from '#game/hero/hero';
import { tuning } from '#game/tuning';
import type { EventHistory } from '../event-history';
import type { StateWithClip } from './clips';
import { reelOf } from './figure';
import { type Join, joinBetween } from './joins';
import type { HeroPose } from './pose';
import { poseAt } from './posing';
import { type ShownState, shownState, shownWeapon } from './shown';

/** States in which the blaster follows the pointer or stick between shots. */
const relaxed: readonly StateWithClip[] = [
  'Idle',
  'Walk',
  'Run',
  'Crouch',
  'Jump',
  'Fall',
  'WallSlide',
  'Float',
];
/** How long the arm stays out after a shot, so that it does not flap between shots. */
const lingerTicks = 26;

/** Chooses a hero's pose each tick: the clip of its state, or a short one that leads into it. */
export class Animator {
  pose: HeroPose;
  /** Its ticks are counted here, since the machine's own timer stops under a pushed state while the legs go on. */
  private bottom: ShownState;
  private join: Join | undefined;
  private joinTicks = 0;

  constructor(private readonly hero: Hero) {
    this.bottom = shownState(hero.moves, 0);
    this.pose = this.statePose();
  }

  step(history: EventHistory): void {
    const { moves, gear, facing, input, id, height } = this.hero;
    const { pose: last, bottom: before } = this;
    const { clip } = shownState(moves, 0);
    this.bottom = { clip, ticks: clip === before.clip ? before.ticks + 1 : 0 };
    this.joinTicks++;
    if (clip !== before.clip) this.begin(joinBetween(before.clip, clip));
    else if (clip === 'Idle' && facing !== last.facing) this.begin('turn');
    else if (this.join && this.joinTicks >= reelOf(this.join).ticks) this.begin(undefined);

    let pose = this.statePose();
    if (this.join && pose.clip === clip) pose = { ...pose, clip: this.join, ticks: this.joinTicks };
    if (moves.depth === 1 && relaxed.includes(clip)) {
      const swapped = Math.min(history.since('draw', id), history.since('holster', id));
      const fired = Math.min(history.since('fire', id), history.since('fireCharged', id));
      const charging = chargeOf(gear) !== undefined;
      const aiming = charging || (gear.hasTag('shoots') && (fired < lingerTicks || input.aim !== null));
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
    const { hero, bottom } = this;
    const { moves, gear, input } = hero;
    return poseAt({
      hero,
      direction: input.direction,
      bottom,
      top: shownState(moves),
      weapon: shownWeapon(gear),
    });
  }
}
