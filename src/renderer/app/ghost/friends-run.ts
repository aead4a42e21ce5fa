import { basename } from 'pathe';
import { hashOf } from '#game/replay/hash';
import { parseReplay, ReplayError } from '#game/replay/parse';
import type { Replay } from '#game/replay/replay';
import type { Failure, OpenedReplay } from '#host/host';
import type { Level } from '#level/level';
import { mapNameOf } from '#level/level-id';
import type { Category } from '#saves/category';
import { isFair, longestRun, longestRunMinutes, playAside } from '#screens/sharing/check-run';
import { placeOf } from '#screens/wording';
import { t } from '#words';
import { tracker } from './played-track';
import type { GhostTrack } from './track';

interface FriendsRun {
  readonly track: GhostTrack;
  readonly category: Category;
}

/** A friend may keep a map in another folder, so only the file's name is compared. */
const plainName = (level: string): string => basename(level).toLowerCase();

/** Makes a ghost of a replay that runs the level from its spawn to its exit, or says why it cannot. */
export async function readFriendsRun(
  level: Level,
  { name, text }: OpenedReplay,
  signal: AbortSignal,
): Promise<FriendsRun | Failure> {
  let replay: Replay;
  try {
    replay = parseReplay(text);
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    return { failure: t('{name} cannot be read: {reason}', { name, reason: error.message }) };
  }
  const theirs = plainName(replay.level);
  if (theirs !== plainName(mapNameOf(level.id))) {
    const values = { name, level: placeOf(theirs) ?? basename(replay.level) };
    return { failure: t('{name} is a run of another level, {level}. Give it to that one.', values) };
  }
  if (replay.savePoint)
    return { failure: t('{name} begins at a checkpoint. A ghost must run the whole level.', { name }) };

  const { track, follow } = tracker();
  const world = await playAside(level, replay, signal, follow);
  if (!world.finished && world.tick >= longestRun) {
    const values = { name, minutes: longestRunMinutes };
    return { failure: t('{name} does not reach the exit within {minutes} minutes.', values) };
  }
  if (replay.hash !== undefined && replay.hash !== hashOf(world)) {
    return {
      failure: t('{name} no longer plays as it was recorded. The level or the rules have changed.', { name }),
    };
  }
  if (!world.finished) return { failure: t('{name} does not reach the exit.', { name }) };
  return { track, category: isFair(replay) ? 'plain' : 'assisted' };
}
