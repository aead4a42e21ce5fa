import type { KeeperName } from '#game/props/keeper';
import { cachedSprite } from '../rig/bake';
import type { KeeperFigure } from './figure';
import { folio } from './folio';
import { ladle } from './ladle';
import { sluice } from './sluice';
import { tally } from './tally';

export const keeperFigures: Readonly<Record<KeeperName, KeeperFigure>> = { ladle, sluice, folio, tally };

export const keeperAtWork = cachedSprite(
  (pen, who: KeeperName, stir: number, gesture: number, turns: number) =>
    keeperFigures[who].atWork(pen, { stir, gesture, turns }),
);
