import { campaignOrder } from './campaign';
import { duetIds } from './duets';
import { hubId } from './hub';
import { trialIds } from './trials';

/** The ids of all the levels that come with the game. */
export const builtInLevels: readonly string[] = [
  ...campaignOrder,
  ...trialIds,
  ...duetIds,
  hubId,
  'training',
  'starter',
];
