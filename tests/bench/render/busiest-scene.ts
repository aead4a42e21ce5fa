import { loadLevel, routedLevelIds } from '#cli/level-files';
import { playReplay } from '#game/replay/play';
import type { Replay } from '#game/replay/replay';
import type { World } from '#game/world/world';
import { Cell, type Level } from '#level/level';
import { pictureHeight, pictureWidth, ticksPerSecond, tileSize } from '#shared/units';
import { routeOf } from '#support/play-route';

/** A stretch of a route: from a tick, so many seconds of warming up, then so many that are timed. */
export interface BusyStretch {
  level: Level;
  replay: Replay;
  from: number;
  warmUp: number;
  span: number;
}

const warmUp = 2;
const span = 6;

/** Roughly how much there is to draw: the things in view, the effects they set off, and water. */
function loadOf(world: World) {
  const { x, y } = world.party.leader;
  const [reachX, reachY] = [pictureWidth / 2, pictureHeight / 2];
  const things = world.entities.filter(
    (entity) => Math.abs(entity.x - x) < reachX && Math.abs(entity.y - y) < reachY,
  );
  let water = 0;
  for (let down = -reachY; down < reachY; down += tileSize * 4) {
    for (let across = -reachX; across < reachX; across += tileSize * 4) {
      if (world.terrain.has(Cell.water, x + across, y + down)) water++;
    }
  }
  return things.length + world.events.length * 20 + water / 3;
}

/** The seconds with most to draw in any level's route. */
export function busiestScene(): BusyStretch {
  let best: BusyStretch | undefined;
  let most = -1;
  for (const id of routedLevelIds()) {
    const [level, replay] = [loadLevel(id), routeOf(id)];
    const totals = [0];
    playReplay(level, replay, (world) => totals.push(totals.at(-1) + loadOf(world)));
    for (let end = (warmUp + span) * ticksPerSecond; end < totals.length; end++) {
      const load = totals[end] - totals[end - span * ticksPerSecond];
      if (load <= most) continue;
      most = load;
      best = { level, replay, from: end - (warmUp + span) * ticksPerSecond, warmUp, span };
    }
  }
  if (!best) throw new Error('No level has a route to play. Make them with: npm run -s cli -- route');
  return best;
}
