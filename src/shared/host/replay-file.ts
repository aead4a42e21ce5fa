import { t } from '#words';
export const replayExtension = 'replay';

/** Hours of two players changing their input on every tick. */
export const maxReplayBytes = 32 * 1024 * 1024;

export function isReplayFile(name: string): boolean {
  return name.toLowerCase().endsWith(`.${replayExtension}`);
}

/** A name that every file system allows, and that sorts by time. */
export function replayFileName(level: string, isoTime: string): string {
  const stem = level.replace(/^.*[:/\\]|\.\w+$/g, '').replace(/[^\p{L}\p{N}-]+/gu, '-');
  return `${stem}-${isoTime.slice(0, 19).replace(/[T:]/g, '-')}.${replayExtension}`;
}

/** What the player is told of a file that was dropped on the game and is of no use to it. */
export function notOpenable(name: string): string {
  return t('{name} is neither a Tiled map, a replay (.replay) nor a save (.pdsave).', { name });
}
