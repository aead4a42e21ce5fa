import { campaignOrder } from '#level/campaign';
import type { Destination } from '../journey';

/** What follows a level: the campaign's next, the ending after its last, and otherwise `home`. */
export function onwardFrom(id: string, home: Destination = 'Levels'): Destination {
  if (!campaignOrder.includes(id)) return home;
  const next = campaignOrder[campaignOrder.indexOf(id) + 1];
  return next === undefined ? 'Ending' : { id: next };
}
