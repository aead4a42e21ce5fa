import type { EnemyKind } from '#level/level';
import { forgemaster } from '../bosses/forgemaster/figure';
import { drawFurnace } from '../bosses/forgemaster/furnace';
import { drawCoils, drawIntent } from '../bosses/leviathan/coils';
import { leviathan } from '../bosses/leviathan/figure';
import { drawCopies, drawStack } from '../bosses/recursor/copies';
import { recursor } from '../bosses/recursor/figure';
import { bulwark } from './bulwark';
import { crawler } from './crawler';
import { duelist } from './duelist';
import { eel } from './eel';
import type { EnemyFigure } from './figure';
import { sentry } from './sentry';
import { wisp } from './wisp';

/** A new enemy's art is one file beside this one, and its name here. */
export const enemyFigures: Readonly<Record<EnemyKind, EnemyFigure>> = {
  crawler,
  sentry,
  duelist,
  bulwark,
  wisp,
  eel,
  forgemaster: { ...forgemaster, behind: drawFurnace },
  leviathan: { ...leviathan, behind: drawCoils, inFront: drawIntent },
  recursor: { ...recursor, behind: drawCopies, inFront: drawStack },
};
