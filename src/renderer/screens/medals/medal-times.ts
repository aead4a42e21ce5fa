import { parseReplay } from '#game/replay/parse';
import { campaignOrder } from '#level/campaign';
import type { Level } from '#level/level';
import { bestMedal, type MedalTimes, medalTimesFor, type WonMedal } from '#saves/medals';
import { type Progress, progressIn } from '#saves/progress';
import { bestTimesOn } from '#saves/records';
import type { LevelSource } from '../menu-props';

// The routes themselves are in the bundle, so there is no table of times to fall out of date.
const routes = import.meta.glob<string>(['./*.replay', '!./{trial,duet}-*'], {
  base: '../../../../resources/routes',
  query: '?raw',
  import: 'default',
  eager: true,
});
const known = new Map<string, MedalTimes>();

/** Only the campaign's levels have medals. */
export function medalTimesOf(id: string): MedalTimes | undefined {
  const route = routes[`./${id}.replay`];
  if (route !== undefined && campaignOrder.includes(id) && !known.has(id))
    known.set(id, medalTimesFor(parseReplay(route).spans.reduce((sum, { ticks }) => sum + ticks, 0)));
  return known.get(id);
}

export function medalOn(progress: Progress, level: Level): WonMedal | undefined {
  const times = medalTimesOf(level.id);
  return times && bestMedal(bestTimesOn(progress, level), times);
}

/** Every medal won, by its level's id. Only a level that has a time is read, to learn its version. */
export async function medalsWon(progress: Progress, library: LevelSource): Promise<Map<string, WonMedal>> {
  const timed = campaignOrder.filter((id) =>
    Object.values(progressIn(progress, id).records).some(({ plain, assisted }) => plain ?? assisted),
  );
  const won = new Map<string, WonMedal>();
  for (const loaded of await Promise.all(timed.map((id) => library.load(id)))) {
    if (!('level' in loaded)) continue;
    const medal = medalOn(progress, loaded.level);
    if (medal) won.set(loaded.level.id, medal);
  }
  return won;
}
