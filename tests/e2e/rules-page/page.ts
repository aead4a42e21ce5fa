import { parseReplay } from '#game/replay/parse';
import { playReplay } from '#game/replay/play';
import { kinds } from '#game/world/kinds';
import { readLevel } from '#level/read-level';
import { playBout } from '#support/playground';

/** Reads a map, and plays each of its replays. */
function playReplays(id: string, map: string, replays: string[]) {
  const { level } = readLevel(`${id}.tmx`, (path) => (path === `${id}.tmx` ? map : undefined), kinds);
  return replays.map((text) => playReplay(level, parseReplay(text)));
}

Object.assign(window, { playBout, playReplays });
