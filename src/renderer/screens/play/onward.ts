import { campaignOrder } from '#level/campaign';
import type { Destination } from '../journey';

/** What follows a level: the campaign's next, the ending after its last, and otherwise the list. */
export function onwardFrom(id: string): Destination {
  if (!campaignOrder.includes(id)) return 'Levels';
  const next = campaignOrder[campaignOrder.indexOf(id) + 1];
  return next === undefined ? 'Ending' : { id: next };
}
