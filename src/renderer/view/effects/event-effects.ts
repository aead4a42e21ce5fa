import { combatEffects } from './combat-effects';
import type { EffectTable } from './common';
import { echoEffects } from './echo-effects';
import { enemyEffects } from './enemy-effects';
import { movementEffects } from './movement-effects';
import { propEffects } from './prop-effects';

/** Events with no entry, such as a wind-up, are shown by the character's own animation. */
export const eventEffects: EffectTable = {
  ...movementEffects,
  ...combatEffects,
  ...enemyEffects,
  ...echoEffects,
  ...propEffects,
};
