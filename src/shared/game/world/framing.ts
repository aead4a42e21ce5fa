/** What the camera is asked to show. */
import type { Point } from '#level/level';
import { pictureHeight, pictureWidth } from '#shared/units';
import { activeBoss } from '../enemies/bosses/boss';
import { clamp } from '../maths';
import type { CameraTarget } from './camera';
import type { World } from './world';

/** How much wall shows at the side of an arena. */
const arenaSideMargin = 32;
/** How much shows under an arena's floor, at least, so that the boss's health bar covers none of the fight. */
const arenaFloorMargin = 52;

/** The leader comes first. A dead partner is left out. */
export function cameraTargetsOf({ party: { leader }, heroes }: World): readonly CameraTarget[] {
  return [leader, ...heroes.filter((hero) => hero !== leader && hero.alive)];
}

/** A boss fight is shown whole, so that no attack starts out of sight. Only a very wide arena scrolls. */
export function arenaCentreOf(world: World): Point | undefined {
  const { leader } = world.party;
  const boss = activeBoss(world);
  if (!boss?.arena.holds(leader)) return undefined;
  const { left, right, middle, ceiling, floor } = boss.arena;
  const slack = Math.max(0, (right - left - pictureWidth) / 2 + arenaSideMargin);
  return {
    x: clamp((leader.x + boss.x) / 2, middle - slack, middle + slack),
    y: Math.max((ceiling + floor) / 2, floor + arenaFloorMargin - pictureHeight / 2),
  };
}
