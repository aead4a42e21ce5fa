import { readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { parseReplay, ReplayError } from '#game/replay/parse';
import { playReplay } from '#game/replay/play';
import type { Replay } from '#game/replay/replay';
import { traceOf } from '#game/replay/trace';
import { maxReplayBytes } from '#shared/replay-file';
import { loadLevel } from './level-files';

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('run a replay with no window, and print how it ended')
    .argument('<file>', 'a .replay file')
    .option('--trace', 'first print a line after each tick')
    .action((file: string, { trace }: { trace?: boolean }) => {
      const replay = readReplay(file);
      const level = loadLevel(replay.level, dirname(file));
      const result = playReplay(level, replay, trace ? (world) => print(traceOf(world)) : undefined);
      if (replay.hash !== undefined && replay.hash !== result.hash) {
        console.error(
          `${file} ended differently than when it was recorded (hash ${replay.hash}). The rules or the level have changed since.`,
        );
      }
      print(result);
    });
}

function print(line: object): void {
  console.log(JSON.stringify(line));
}

function readReplay(file: string): Replay {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`There is no file "${file}". Give the path of a replay.`);
  if (stats.size > maxReplayBytes)
    throw new Error(`${file} is over ${maxReplayBytes / 2 ** 20} MB, which is the most a replay may be.`);
  try {
    return parseReplay(readFileSync(file, 'utf8'));
  } catch (error) {
    throw error instanceof ReplayError ? new Error(`${file}, ${error.message}`) : error;
  }
}
