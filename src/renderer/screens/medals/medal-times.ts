import { parseReplay } from '#game/replay/parse';
import { campaignOrder } from '#level/campaign';
import { type MedalTimes, medalTimesFor } from '#saves/medals';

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
