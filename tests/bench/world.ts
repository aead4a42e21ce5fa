import { loadLevel, routedLevelIds } from '#cli/level-files';
import { Shot } from '#game/combat/shot';
import { ticksOf } from '#game/replay/replay';
import { tuning } from '#game/tuning';
import { World } from '#game/world/world';
import { command } from '#shared/command';
import { ticksPerSecond } from '#shared/units';
import { seeded } from '#support/masher';
import { routeOf } from '#support/play-route';
import { room, thing } from '#support/scene';
import type { Figures } from './index';
import { bytesAllocatedBy } from './support/allocation';
import { median, milliseconds } from './support/timing';

const rounds = 9;

/** A level's route, ready to be played again and again. */
function rehearse(id) {
  const level = loadLevel(id);
  const input = [...ticksOf(routeOf(id).spans)];
  const prepare = (afterTick?) => {
    const world = new World(level);
    return () => {
      for (let tick = 0; tick < input.length; tick++) {
        world.step(input[tick]);
        afterTick?.(world);
      }
      if (!world.finished) throw new Error(`The route of ${id} does not finish.`);
    };
  };
  let awake = 0;
  prepare(({ entities }) => {
    awake += entities.filter((entity) => entity.awake).length / input.length;
  })();
  return { id, ticks: input.length, awake, prepare };
}

/** One screen that holds `count` waking entities: half of them enemies, and half shots, replaced as they burst. */
function crowd(count) {
  const random = seeded(count);
  const kinds = ['crawler', 'sentry', 'duelist', 'bulwark', 'wisp'];
  const things = Array.from({ length: count / 2 }, (_, index) =>
    thing(kinds[index % kinds.length], [1 + Math.floor(random() * 48), 3 + 4 * Math.floor(random() * 5)]),
  );
  const world = new World(
    room({ things, oneWay: [4, 8, 12, 16].map((row) => [0, row, 50]), solid: [[50, 0, 1, 20]] }),
  );
  const input = [command('invulnerable')];
  const harmless = { ...tuning.shot, damage: 0 };
  return (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      while (world.registry.others.length < count) {
        const style = random() < 0.5 ? 'shot' : 'hostile';
        Shot.fire(
          world.heroes[0],
          style,
          harmless,
          16 + random() * 760,
          16 + random() * 290,
          random() < 0.5 ? 1 : -1,
          0,
        );
      }
      // Hit-stop would make most ticks free.
      world.frozenTicks = 0;
      world.step(input);
    }
    if (world.registry.bodies.length !== count / 2 + 1) throw new Error('Some of the crowd slept or died.');
  };
}

export function run(): Figures {
  // Playing every route first also means that the engine has met every kind of entity, as it has in play.
  const routes = routedLevelIds().map(rehearse);
  const busiest = routes.reduce((most, route) => (route.awake > most.awake ? route : most));
  for (let round = 0; round < rounds; round++) busiest.prepare()();
  const routeTime = median(Array.from({ length: rounds }, () => milliseconds(busiest.prepare())));
  const bytes = median(Array.from({ length: rounds }, () => bytesAllocatedBy(busiest.prepare())));

  const [few, many] = [crowd(100), crowd(1000)];
  few(2000);
  many(200);
  const costs = Array.from({ length: rounds }, () => [
    milliseconds(() => few(1000)) / 1000,
    milliseconds(() => many(200)) / 200,
  ]);

  return {
    timesRealTime: ((busiest.ticks / ticksPerSecond) * 1000) / routeTime,
    costAtTenTimes: median(costs.map(([small, large]) => large / small)),
    bytesPerTick: bytes / busiest.ticks,
    busiestLevel: busiest.id,
    entitiesAwake: busiest.awake,
    microsecondsAt100: median(costs.map(([small]) => small)) * 1000,
    microsecondsAt1000: median(costs.map(([, large]) => large)) * 1000,
  };
}
