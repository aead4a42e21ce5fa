import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadLevel, resourcesFolder } from '#cli/level-files';
import { defaultKeyBindings } from '#controls/bindings';
import { defaultSharedKeyboard } from '#controls/shared-keyboard';
import { parseReplay } from '#game/replay/parse';
import { record, type Span, ticksOf } from '#game/replay/replay';
import { World } from '#game/world/world';
import { actions, bit, command } from '#shared/command';
import { padIds, restingPad } from './simulated-pad';
import type { TestClock } from './test-clock';

export function routeOf(level: string) {
  return parseReplay(readFileSync(join(resourcesFolder, 'routes', `${level}.replay`), 'utf8'));
}

/** A level's route as far as its first checkpoint, and the world there. */
export function routeToCheckpoint(id: string) {
  const world = new World(loadLevel(id));
  const spans: Span[] = [];
  for (const commands of ticksOf(routeOf(id).spans)) {
    record(spans, commands);
    world.step(commands);
    if (world.savePoint.checkpoint !== 0) return { spans, world };
  }
  throw new Error(`The route through ${id} passes no checkpoint.`);
}

/** Keys cannot aim at any angle, so a route's aims go through the right stick of a stand-in pad. */
function tiltRightStick({ page }: TestClock, aim: number | null) {
  const angle = ((aim ?? 0) * Math.PI) / 180;
  const tilt = aim === null ? [0, 0] : [Math.cos(angle), -Math.sin(angle)];
  return page.evaluate(
    (pad) => {
      Reflect.set(navigator, 'getGamepads', () => [pad]);
    },
    restingPad(0, padIds.xbox, [0, 0, ...tilt]),
  );
}

/**
 * Plays a replay as real key presses, on a shared keyboard if it is for two. The clock must be stopped where the spans begin:
 * `await clock.stopOn('play', startTheLevel)`. It is left stopped, with every key up.
 */
export async function playRoute(clock: TestClock, spans: readonly Span[]) {
  const { keyboard } = clock.page;
  if (spans.some(({ commands }) => commands[0]?.aim !== null)) {
    await tiltRightStick(clock, null);
    // One frame to report the pad to the host, and one to read it at rest.
    await clock.advance(0);
    await clock.advance(0);
  }
  // Under Always run, the run key is down exactly when the route does not run.
  const walks =
    (await clock.page.locator('#overlay').getAttribute('data-always-run')) === 'true' ? bit.run : 0;
  const { first, second } = defaultSharedKeyboard;
  const layouts = spans.some(({ commands }) => commands.length > 1) ? [first, second] : [defaultKeyBindings];
  const players = layouts.map((keys) => ({ keys, last: command() }));
  for (const { ticks, commands } of [...spans, { ticks: 0, commands: [] }]) {
    for (const [index, player] of players.entries()) {
      const [wanted, { keys, last }] = [commands[index], player];
      const next = wanted ? { ...wanted, held: wanted.held ^ walks } : command();
      for (const action of actions.filter((each) => (last.held ^ next.held) & bit[each])) {
        const key = keys[action][0] ?? '';
        await (next.held & bit[action] ? keyboard.down(key) : keyboard.up(key));
      }
      if (next.aim !== last.aim) await tiltRightStick(clock, next.aim);
      player.last = next;
    }
    await clock.advance(ticks);
  }
}
