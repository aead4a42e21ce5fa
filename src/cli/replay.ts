import { existsSync } from 'node:fs';
import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { dirname } from 'pathe';
import { replayVersion } from '#game/replay/format';
import { parseReplay, ReplayError } from '#game/replay/parse';
import { resultOf, stepThrough } from '#game/replay/play';
import type { Replay } from '#game/replay/replay';
import { traceOf } from '#game/replay/trace';
import { World } from '#game/world/world';
import { maxReplayBytes } from '#host/replay-file';
import type { Level } from '#level/level';
import { isMapFile } from '#level/map-files';
import { isOnAnotherShare } from '#level/tiled/linked-files';
import { absolutePath, loadLevel, mapPath, suggestLevel } from './level-files';
import { readText } from './read-text';

/** A write for each line of a trace would take longer than the ticks do. */
const charactersPerWrite = 16 * 1024;

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('run a replay with no window, and print how it ended')
    .argument('<file>', 'a .replay file')
    .option('--trace', 'first print a line after each tick')
    .action(async (file: string, { trace = false }: { trace?: boolean }) => {
      const replay = readReplay(file);
      const world = new World(levelOf(replay, file), replay.savePoint);
      try {
        await printRun(world, replay, trace, process.stdout);
      } catch (error) {
        // The reader has seen enough, as `head` does.
        if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
        throw error;
      }
      compareHash(replay, resultOf(world).hash, file);
    });
}

/** Plays no faster than `output` is read, so that a trace of any length takes the same memory. */
export function printRun(world: World, replay: Replay, trace: boolean, output: Writable): Promise<void> {
  function* text(): Generator<string> {
    let lines = '';
    for (const _ of stepThrough(world, replay)) {
      if (trace) lines += `${JSON.stringify(traceOf(world))}\n`;
      if (lines.length < charactersPerWrite) continue;
      yield lines;
      lines = '';
    }
    yield `${lines}${JSON.stringify(resultOf(world))}\n`;
  }
  return pipeline(Readable.from(text()), output);
}

function compareHash({ hash, hasOldHash }: Replay, actual: string, file: string): void {
  if (hasOldHash) {
    console.error(
      `${file} has a format 1 hash, which is no longer checked. To have later runs compared with this one, start the file with "pushdown-replay ${replayVersion}" and give it "hash: ${actual}".`,
    );
  } else if (hash !== undefined && hash !== actual) {
    console.error(
      `${file} ended differently than when it was recorded (hash ${hash}). The rules or the level have changed since.`,
    );
  }
}

function readReplay(file: string): Replay {
  const text = readText(file, maxReplayBytes);
  if (text === undefined) throw new Error(`There is no file "${file}". Give the path of a replay.`);
  try {
    return parseReplay(text);
  } catch (error) {
    throw error instanceof ReplayError ? new Error(`${file}, ${error.message}`) : error;
  }
}

function levelOf({ level }: Replay, file: string): Level {
  const folder = dirname(absolutePath(file));
  const path = mapPath(level, folder);
  if (isOnAnotherShare(level, folder)) {
    throw new Error(
      `${file} names a map on another network share. Put the map beside the replay, and correct the "level:" line.`,
    );
  }
  if (existsSync(path)) return loadLevel(path);
  throw new Error(
    isMapFile(level)
      ? `${file} was recorded on the map "${level}", which is missing. Put the map at ${path}, or correct the "level:" line.`
      : `${file} names "${level}" in its "level:" line, and there is no such level. ${suggestLevel(level)}`,
  );
}
