import type { Zone } from '#level/level';

/** The campaign's level ids in order of play. Each is `resources/levels/ID.tmx`, and each zone ends on its boss. */
export const campaign: Readonly<Record<Zone, readonly string[]>> = {
  foundry: ['foundry-1', 'foundry-2', 'foundry-3', 'foundry-4', 'foundry-boss'],
  cistern: ['cistern-1', 'cistern-2', 'cistern-3', 'cistern-4', 'cistern-boss'],
  overflow: ['overflow-1', 'overflow-2', 'overflow-3', 'overflow-4', 'overflow-boss'],
};

export const campaignOrder: readonly string[] = Object.values(campaign).flat();
