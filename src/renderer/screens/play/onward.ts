import type { Destination } from '../../app/journey';
import type { Library } from '../../app/library';

/** What follows a level: the campaign's next, the ending after its last, and otherwise the list. */
export function onwardFrom({ campaign }: Library, id: string): Destination {
  if (!campaign.includes(id)) return 'Levels';
  const next = campaign[campaign.indexOf(id) + 1];
  return next === undefined ? 'Ending' : { id: next };
}
