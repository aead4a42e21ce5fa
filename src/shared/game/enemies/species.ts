import type { EnemyKind } from '#level/level';
import { forgemaster } from './bosses/forgemaster/chart';
import { leviathan } from './bosses/leviathan/chart';
import { recursor } from './bosses/recursor/chart';
import { bulwark } from './bulwark';
import { crawler } from './crawler';
import { duelist } from './duelist';
import { eel } from './eel';
import type { Species } from './enemy';
import { sentry } from './sentry';
import { wisp } from './wisp';

export const species: Readonly<Record<EnemyKind, Species>> = {
  crawler,
  sentry,
  duelist,
  bulwark,
  wisp,
  eel,
  forgemaster,
  leviathan,
  recursor,
};
