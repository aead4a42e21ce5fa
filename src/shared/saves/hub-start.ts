import { channelsFor, entrance } from '#game/props/entrance';
import { channelsShowing, trophy } from '#game/props/trophy';
import type { Level } from '#level/level';
import type { SavePoint } from '#level/save-point';
import { isPassed, levelToContinue } from './campaign-progress';
import { type Progress, progressIn } from './progress';
import { cogsEverFound } from './records';
import { mayEnter } from './trial-progress';
import { hasWonAll, isFinaleDue, medalGradeOf, winningsOf } from './winnings';

interface Arrival {
  /** The level that the player has just left, if any. */
  readonly from: string | undefined;
  /** Whether the Level skip assist is on. */
  readonly opensAll: boolean;
}

/**
 * How a hub begins: with its channels latched by the player's progress, and at the door just left or else at
 * the next one to take. That door counts as open, so the ways that it needs are open too. A hub with the wheel of cogs
 * begins at its spawn instead, while the wheel is waiting to be set going.
 */
export function hubStart(hub: Level, progress: Progress, { from, opensAll }: Arrival): SavePoint {
  const entrances = hub.objects.filter(entrance.owns);
  const hasWheel = hub.objects.filter(trophy.owns).some(({ shows }) => shows === 'cogs');
  const wanted = hasWheel && isFinaleDue(progress) ? [] : [from, levelToContinue(progress)];
  const [arrival] = wanted.flatMap((id) => entrances.filter(({ level }) => level === id));
  const latched = entrances.flatMap((spec) =>
    channelsFor(spec, {
      isOpen: opensAll || spec === arrival || mayEnter(progress, spec.level),
      isPassed: isPassed(progress, spec.level),
      cogs: cogsEverFound(progress, spec.level).length,
      madePar: progressIn(progress, spec.level).madePar,
      medal: medalGradeOf(progress, spec.level),
    }),
  );
  return {
    checkpoint: arrival?.id ?? 0,
    keys: 0,
    spent: [],
    latched: [...new Set(latched), ...channelsShowing(winningsOf(progress), hasWonAll(progress))],
    cogs: [],
    moves: hub.moves,
    echoSlots: hub.echoSlots,
  };
}
