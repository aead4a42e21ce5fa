import { bossEffects } from './boss-effects';
import { combatEffects } from './combat-effects';
import type { EffectEvent, EffectTable } from './common';
import { echoEffects } from './echo-effects';
import { EchoedEffects } from './echoed-effects';
import type { Effects } from './effects';
import { enemyEffects } from './enemy-effects';
import { movementEffects } from './movement-effects';
import { propEffects } from './prop-effects';

/** Events with no entry, such as a wind-up, are shown by the character's own animation. */
const eventEffects: EffectTable = {
  ...movementEffects,
  ...combatEffects,
  ...enemyEffects,
  ...bossEffects,
  ...echoEffects,
  ...propEffects,
};

/** The call and the end of an echo are played in full. What it does in between is only an echo of the hero's. */
export function playEffect(effects: Effects, event: EffectEvent): void {
  const isEchoed = event.byEcho && !(event.type in echoEffects);
  eventEffects[event.type]?.(isEchoed ? new EchoedEffects(effects) : effects, event);
}
