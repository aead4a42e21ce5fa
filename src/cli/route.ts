import { mkdirSync, writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { basename, dirname, join, relative } from 'pathe';
import { formatReplay } from '#game/replay/format';
import { playReplay } from '#game/replay/play';
import { messageOf } from '#shared/message-of';
import { ticksPerSecond } from '#shared/units';
import { solve } from '#solver/solve';
import { builtInLevelIds, findMap, loadLevel, resourcesFolder } from './level-files';

export function addRouteCommand(program: Command): void {
  program
    .command('route')
    .argument('[level]', "a level id, or the path of a Tiled map (default: all the game's levels)")
    .description('search for a way through a level, and write it as a replay')
    .action((level: string | undefined) => {
      const failures: string[] = [];
      for (const each of level === undefined ? builtInLevelIds() : [level]) {
        try {
          writeRoutes(each);
        } catch (error) {
          failures.push(`${each}: ${messageOf(error)}`);
        }
      }
      if (failures.length > 0) throw new Error(failures.join('\n'));
    });
}

/** Writes a level's route and its proof, or throws why it could not. A failure leaves the old file alone. */
function writeRoutes(idOrPath: string): void {
  const { path, builtIn } = findMap(idOrPath);
  const level = loadLevel(path);
  const folder = builtIn ? join(resourcesFolder, 'routes') : dirname(path);
  const files = {
    direct: join(folder, `${level.id}.replay`),
    proof: join(folder, builtIn ? `proofs/${level.id}.replay` : `${level.id}.proof.replay`),
  };
  for (const kind of ['direct', 'proof'] as const) {
    const { replay, stuck } = solve(level, { kind });
    if (stuck) throw new Error(`The ${kind} route failed. ${stuck.message}`);
    const { ticks, hash } = playReplay(level, replay);
    const name = builtIn ? level.id : `./${basename(path)}`;
    mkdirSync(dirname(files[kind]), { recursive: true });
    writeFileSync(files[kind], formatReplay({ ...replay, level: name, hash }));
    const seconds = ticks / ticksPerSecond;
    console.log(`${relative('.', files[kind])}: ${seconds.toFixed(1)} s`);
  }
}
