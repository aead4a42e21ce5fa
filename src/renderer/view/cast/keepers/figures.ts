import type { KeeperName } from '#game/props/keeper';
import type { KeeperFigure } from './figure';
import { folio } from './folio';
import { ladle } from './ladle';
import { sluice } from './sluice';
import { tally } from './tally';

export const keeperFigures: Readonly<Record<KeeperName, KeeperFigure>> = { ladle, sluice, folio, tally };
