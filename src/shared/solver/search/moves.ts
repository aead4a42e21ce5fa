import { canUse } from '#game/hero/grants';
import type { Hero } from '#game/hero/hero';
import { tuning } from '#game/tuning';
import { cellAt } from '#level/geometry';
import { Cell } from '#level/level';
import { bit } from '#shared/command';
import { tileSize } from '#shared/units';
import { beatTicks, isVerb } from '../waypoints/hint';
import { aimKeys } from './aim';
import { beat, type SearchMove } from './beat';
import type { Goal } from './goal';
import { canSee, facesLowRoof, gapBetween } from './sight';
import type { Surroundings } from './surroundings';

const { left, right, up, down, run, jump, fire, block, dodge, swap } = bit;
const movement = left | right | up | down | run | jump;

/** A beat and a half, which shifts the timing of all that follows. */
const offBeatTicks = 9;
export const pauseTicks = 24;
const shotRange = 220;

/** What is worth trying from here, likeliest first. */
export function movesFor(goal: Goal, nearby: Surroundings): SearchMove[] {
  const { hero, stage } = goal;
  if (stage.kind === 'script') return [stage.hint.script];
  const { held } = hero.input;
  if (isVerb(stage.kind)) {
    // The first beat only lets go of the button, if the last waypoint ended on the same press.
    const press = bit[stage.kind];
    const release = held & press ? [beat(held & ~press)] : [];
    const ways = [stage.kind === 'push' ? held & movement : 0, jump, right | run | jump, left | run | jump];
    return ways.map((way) => [...release, beat(way | (held & fire) | press)]);
  }

  // Fire stays held through other moves for as long as a charged shot is of use.
  const charging = held & fire && (goal.wantsCharge || goal.isFight) ? fire : 0;
  const [likeliest = 0, ...ways] = new Set(hero.inWater ? swimInputs(goal) : landInputs(goal));
  const plain = (way: number, ticks = beatTicks): SearchMove => [beat(way | charging, ticks)];
  const [urgent, other] = attacks(goal, nearby, likeliest);
  const grounded = hero.onFloor || hero.inWater;
  const dives = nearby.overBreakableFloor || stage.hint.poses.includes('diving');
  const dive = !grounded && !(held & fire) && (dives || nearby.enemy) ? [[beat(down | fire)]] : [];
  const hop = nearby.overBreakableFloor && hero.onFloor ? [[beat(jump), beat(down | fire), beat(0)]] : [];
  const waits =
    grounded && (nearby.changing || goal.involvesWaiting || charging) ? [plain(0, pauseTicks)] : [];
  return [
    ...(goal.mustParry ? guards(hero, nearby, charging) : []),
    ...urgent,
    plain(likeliest),
    ...(dives ? [...dive, ...hop] : []),
    ...ways.slice(0, 2).map((way) => plain(way)),
    ...waits,
    ...other,
    ...(nearby.enemy || nearby.shot
      ? [...(goal.mustParry ? [] : guards(hero, nearby, charging)), ...dodges(hero, charging)]
      : []),
    ...ways.slice(2).map((way) => plain(way)),
    ...(dives ? [] : dive),
    plain(likeliest, offBeatTicks),
  ];
}

function landInputs({ hero, field, stage }: Goal): number[] {
  const [toward, away] =
    field.from(hero, tileSize) <= field.from(hero, -tileSize) ? [right, left] : [left, right];
  const held = hero.input.held & movement;
  const either = (...ways: number[]): number[] => ways.flatMap((way) => [way, way | jump]);
  if (!hero.onFloor) {
    const steering = [held, toward | run | (held & jump), toward | run, 0];
    return [...steering, ...either(toward | run, 0, away | run, toward)];
  }
  const { level } = hero.world;
  const row = Math.floor((hero.y - 1) / tileSize);
  const lowRoof = facesLowRoof(hero, toward === right ? tileSize : -tileSize);
  const slide = toward | run | down;
  const ducks = lowRoof || hero.height < tuning.height || stage.hint.poses.includes('sliding') ? [slide] : [];
  const drop = cellAt(level, Math.floor(hero.x / tileSize), row + 1) & Cell.solid ? [] : [down | jump];
  return [...ducks, ...either(toward | run, 0), ...drop, ...either(toward, away | run), away, slide];
}

function swimInputs({ hero, field }: Goal): number[] {
  const ways = [-1, 0, 1].flatMap((dx) =>
    [-1, 0, 1].map((dy) => ({
      held: dx === 0 && dy === 0 ? 0 : ([left, 0, right][dx + 1] ?? 0) | ([up, 0, down][dy + 1] ?? 0) | run,
      ticks: field.from(hero, dx * tileSize, dy * tileSize),
    })),
  );
  const [best = 0, ...rest] = ways.sort((one, other) => one.ticks - other.ticks).map(({ held }) => held);
  const leap = (best & ~down) | jump;
  return [best, leap, ...rest, up | jump];
}

/** The attacks to try before anything else, and those to try later. */
function attacks(
  goal: Goal,
  { enemy }: Surroundings,
  way: number,
): [urgent: SearchMove[], other: SearchMove[]] {
  const { hero, wantsCharge, target } = goal;
  const { held } = hero.input;
  const holstered = hero.gear.hasTag('slashes');
  const draw: SearchMove[] = held & swap ? [] : [[beat((way & ~down) | swap)]];
  if (holstered !== goal.wantsBlade && !(holstered && goal.isFight)) return [draw, []];

  if (!holstered && !canUse(hero, 'fire') && goal.mustParry) return [[], []];
  const aimTarget = [target, enemy].find(
    (one) => one && gapBetween(hero, one) < shotRange && canSee(hero, one),
  );
  const aim = aimTarget ? aimKeys(hero, aimTarget) : 0;
  const steady = way & ~down;
  const standing = (hero.onFloor ? 0 : held & jump) | aim;
  // The keys that move also aim, so a shot on the run can only be tilted up.
  const running = steady | (aim & up);
  if (held & fire) {
    const release = [standing, running].map((kept) => [beat(kept)]);
    const ready = hero.gear.hasTag('fullCharge') && aimTarget !== undefined && aimTarget === target;
    return ready ? [release, []] : [[], release];
  }
  const charge: SearchMove[] = [[beat(steady | fire)], [beat(fire, tuning.chargeDelay)]];
  if (wantsCharge) return [charge, []];
  if (!aimTarget) return [[], []];

  const shoot = (kept: number): SearchMove => [beat(kept | fire), beat(kept)];
  if (aimTarget === target)
    return [[shoot(standing)], [shoot(running), ...(goal.isFight ? [...charge, ...draw] : [])]];
  // What stands in the way is shot at, as a player would.
  const ahead = (aimTarget.x - hero.x) * hero.vx > 0 && Math.abs(aimTarget.y - hero.y) < 3 * tileSize;
  const cool = hero.heat < tuning.maxHeat / 2 && canUse(hero, 'fire');
  return ahead && cool && hero.onFloor ? [[shoot(running)], [shoot(standing)]] : [[], [shoot(standing)]];
}

/** A guard covers only the front, so it turns to the threat. */
function guards(hero: Hero, { enemy, shot }: Surroundings, charging: number): SearchMove[] {
  const threat = shot ?? enemy;
  if (!threat || !canUse(hero, 'block')) return [];
  const turn = (threat.x - hero.x) * hero.facing >= 0 ? 0 : threat.x < hero.x ? left : right;
  return [[beat(block | turn | charging), beat(block | charging)]];
}

function dodges(hero: Hero, charging: number): SearchMove[] {
  const sides = hero.onFloor || hero.inWater ? [left, right] : [];
  return sides.map((side) => [beat(side | dodge | charging), beat(side | charging)]);
}
