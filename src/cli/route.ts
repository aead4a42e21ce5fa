import { mkdirSync, writeFileSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { basename, dirname, relative } from 'pathe';
import { formatReplay } from '#game/replay/format';
import { playReplay } from '#game/replay/play';
import type { Replay } from '#game/replay/replay';
import { duetIds } from '#level/duets';
import { isForTwo } from '#level/level';
import { messageOf } from '#shared/message-of';
import { ticksPerSecond } from '#shared/units';
import { solve } from '#solver/solve';
import { describePlace, proofDiffers, type RouteKind } from '#solver/waypoints/stages';
import { findMap, loadLevel, routedLevelIds } from './level-files';
import { withProgressLine } from './progress-line';
import { routePath } from './route-files';
import { routeForTwo } from './route-for-two';

const verbs = ['push', 'call'] as const;
type Verb = (typeof verbs)[number];

export function addRouteCommand(program: Command): void {
  program
    .command('route')
    .argument('[level]', "a level id, or the path of a Tiled map (default: all the game's levels)")
    .option('--without <verb>', 'never press "push", or never "call"', addVerb)
    .description('search for a way through a level, and write it as a replay')
    .action((level: string | undefined, { without = [] }: { without?: Verb[] }) => {
      const failures: string[] = [];
      for (const each of level === undefined ? [...routedLevelIds(), ...duetIds] : [level]) {
        try {
          writeRoutes(each, without);
        } catch (error) {
          failures.push(`${each}: ${messageOf(error)}`);
        }
      }
      if (failures.length > 0) throw new Error(failures.join('\n'));
    });
}

function addVerb(word: string, earlier: readonly Verb[] = []): Verb[] {
  const verb = verbs.find((each) => each === word.toLowerCase());
  if (!verb) throw new InvalidArgumentError(`Choose ${verbs.join(' or ')}.`);
  return [...earlier, verb];
}

/** Writes a level's route and its proof, or throws why it could not. A failure leaves the old file alone. */
function writeRoutes(idOrPath: string, without: readonly Verb[]): void {
  const map = findMap(idOrPath);
  const { path, builtIn } = map;
  const level = loadLevel(path);
  const find = (kind: RouteKind): Replay => {
    const { replay, stuck } = withProgressLine((show) =>
      solve(level, {
        kind,
        without,
        onProgress: ({ share, place }) =>
          show(`${level.id}, ${kind}: ${Math.floor(share * 100)}%, as far as ${describePlace(place)}`),
      }),
    );
    const forbidden = without.length > 0 ? ` without ${without.join(' or ')}` : '';
    if (stuck) throw new Error(`The ${kind} route${forbidden} failed. ${stuck.message}`);
    return replay;
  };
  const write = (file: string, replay: Replay): void => {
    const { ticks, hash } = playReplay(level, replay);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, formatReplay({ ...replay, level: builtIn ? level.id : `./${basename(path)}`, hash }));
    console.log(`${relative('.', file)}: ${(ticks / ticksPerSecond).toFixed(1)} s`);
  };

  if (isForTwo(level)) {
    if (without.length > 0)
      throw new Error(
        'The solver plays only one hero. "pushdown audit" looks for shortcuts in a map for two.',
      );
    const file = routePath(map, level.id, 'direct');
    const stored = routeForTwo(level, file);
    if ('fault' in stored) throw new Error(stored.fault);
    write(file, stored.route);
    return;
  }

  const direct = find('direct');
  // A shortcut must not replace one of the game's own routes, and proves nothing about cogs.
  write(builtIn && without.length > 0 ? `${level.id}.replay` : routePath(map, level.id, 'direct'), direct);
  if (without.length > 0) return;
  write(routePath(map, level.id, 'proof'), proofDiffers(level) ? find('proof') : direct);
}
