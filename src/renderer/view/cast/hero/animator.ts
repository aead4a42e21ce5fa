import { chargeOf } from '#game/hero/gear-chart';
import type { Hero } from '#game/hero/hero';
import { tuning } from '#game/tuning';
import type { EventHistory } from '../event-history';
import { callTicks, ticksSinceCall } from './call-link';
import type { StateWithClip } from './clips';
import { bakedClipOf } from './figure';
import { type LinkClip, linkBetween } from './link-clips';
import type { HeroPose } from './pose';
import { poseAt } from './posing';
import { type ShownState, shownState, shownWeapon } from './shown';

/** States in which the blaster follows the pointer or stick between shots. */
const aimableClips: readonly StateWithClip[] = [
  'Idle',
  'Walk',
  'Run',
  'Crouch',
  'Jump',
  'Fall',
  'WallSlide',
  'Float',
];
/** How long the arm stays out after a shot, so that it is not lowered and raised between shots. */
const lingerTicks = 26;

/** Chooses a hero's pose each tick: the clip of its state, or a short one that leads into it. */
export class Animator {
  pose: HeroPose;
  /**
   * The bottom state. Its ticks are counted here, because the machine's timer stops under a pushed state but
   * the legs must keep moving.
   */
  private bottom: ShownState;
  private link: LinkClip | undefined;
  private linkTicks = 0;

  constructor(private readonly hero: Hero) {
    this.bottom = shownState(hero.moves, 0);
    this.pose = this.statePose();
  }

  step(history: EventHistory): void {
    const { moves, gear, facing, input, id, x, height } = this.hero;
    const { pose: last, bottom: before } = this;
    const { clip } = shownState(moves, 0);
    this.bottom = { clip, ticks: clip === before.clip ? before.ticks + 1 : 0 };
    this.linkTicks++;
    if (clip !== before.clip) this.begin(linkBetween(before.clip, clip));
    else if (clip === 'Idle' && facing !== last.facing) this.begin('turn');
    else if (this.link && this.linkTicks >= bakedClipOf(this.link).ticks) this.begin(undefined);

    let pose = this.statePose();
    if (this.link && pose.clip === clip) pose = { ...pose, clip: this.link, ticks: this.linkTicks };
    if (moves.depth === 1 && aimableClips.includes(clip)) {
      const swapped = Math.min(history.since('draw', id), history.since('holster', id));
      const fired = Math.min(history.since('fire', id), history.since('fireCharged', id));
      const charging = chargeOf(gear) !== undefined;
      const aiming = charging || (gear.hasTag('shoots') && (fired < lingerTicks || input.aim !== null));
      const echo = this.hero.called.at(-1);
      const called = echo ? ticksSinceCall(echo) : callTicks;
      if (swapped < bakedClipOf('swap').ticks && height === tuning.height)
        pose = { ...pose, upper: 'swap', upperTicks: swapped };
      else if (echo && called < callTicks && !charging && height === tuning.height) {
        const upper = (echo.x - x) * facing < 0 ? 'callBehind' : 'callAhead';
        pose = { ...pose, upper, upperTicks: called };
      } else if (aiming) pose = { ...pose, upper: 'aim' };
    }
    this.pose = pose;
  }

  private begin(link: LinkClip | undefined): void {
    this.link = link;
    this.linkTicks = 0;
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
