import type { EnemyKind } from '../../../shared/level/level';
import { bulwark } from './bulwark';
import { crawler } from './crawler';
import { duelist } from './duelist';
import { eel } from './eel';
import type { Species } from './enemy';
import { sentry } from './sentry';
import { wisp } from './wisp';

export const species: Readonly<Partial<Record<EnemyKind, Species>>> = {
  crawler,
  sentry,
  duelist,
  bulwark,
  wisp,
  eel,
};
