/** The campaign: its parts and their levels, in order of play. Each level is `resources/levels/ID.tmx`. */

import { type Message, msg } from '#words';
import { type Zone, zoneDefinitions } from './zones';

export interface Part {
  readonly name: Message;
  /** Its ordinary levels. */
  readonly levels: readonly string[];
  /** The zone that it lies in, or else `return`, which passes through them all. This names its music. */
  readonly setting: Zone | 'return';
  /** The level that follows the ordinary ones. */
  readonly boss?: string;
}

export const campaignParts: readonly Part[] = [
  {
    name: zoneDefinitions.foundry.name,
    levels: ['foundry-1', 'foundry-2', 'foundry-3', 'foundry-4'],
    setting: 'foundry',
    boss: 'foundry-boss',
  },
  {
    name: zoneDefinitions.cistern.name,
    levels: ['cistern-1', 'cistern-2', 'cistern-3', 'cistern-4'],
    setting: 'cistern',
    boss: 'cistern-boss',
  },
  {
    name: zoneDefinitions.archive.name,
    levels: ['archive-1', 'archive-2', 'archive-3', 'archive-4'],
    setting: 'archive',
    boss: 'archive-boss',
  },
  {
    name: zoneDefinitions.overflow.name,
    levels: ['overflow-1', 'overflow-2', 'overflow-3', 'overflow-4'],
    setting: 'overflow',
    boss: 'overflow-boss',
  },
  {
    name: msg('The Return'),
    levels: ['return-1', 'return-2', 'return-3', 'return-4'],
    setting: 'return',
  },
];

/** Each ordinary level hides this many. A boss has none. */
export const cogsPerLevel = 3;

/** All of a part's levels, ending on its boss. */
export function levelsOf({ levels, boss }: Part): readonly string[] {
  return boss === undefined ? levels : [...levels, boss];
}

export const campaignOrder: readonly string[] = campaignParts.flatMap(levelsOf);

/** The zones that have a part of their own, from the top of the tower down. */
export const campaignZones: readonly Zone[] = campaignParts.flatMap(({ setting }) =>
  setting === 'return' ? [] : setting,
);

export function partOf(level: string): Part | undefined {
  return campaignParts.find((part) => levelsOf(part).includes(level));
}
