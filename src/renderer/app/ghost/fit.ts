import { cellsAround, footOf } from '#level/geometry';
import { Cell, type Level, type Point } from '#level/level';
import { pictureWidth, tileSize } from '#shared/units';
import { type GhostTrack, longestTrack } from './track';

/** A point this far above the feet is inside the hero in every pose, and clear of the floor. */
const shinHeight = 6;

/** Whether a track could be run in the level as it is now: from its spawn to its exit, and never through rock. */
export function fits(track: GhostTrack, level: Level): boolean {
  const isNear = (pose: Point | undefined, type: 'spawn' | 'exit', reach: number): boolean =>
    level.objects
      .filter((object) => object.type === type)
      .map(footOf)
      .some(({ x, y }) => pose && Math.hypot(pose.x - x, pose.y - y) <= reach);
  const isInRock = ({ x, y }: Point): boolean =>
    (cellsAround(level, { x, y: y - shinHeight }, 1, 1) & Cell.solid) !== 0;
  // The track is player one's, who may be a picture away when player two reaches the exit.
  const endsWell = track.length === longestTrack || isNear(track.at(-1), 'exit', pictureWidth);
  return isNear(track[0], 'spawn', tileSize) && endsWell && !track.some(isInRock);
}
