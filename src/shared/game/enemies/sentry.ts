import { go } from '#state';
import { Shot } from '../combat/shot';
import { recoveryState, windUpState } from './attack-states';
import { enemyChart } from './brain';
import { defineEnemy, type Enemy } from './enemy';
import { halt } from './moves';
import { aimAtHero, losesHero, spotsHero } from './senses';

const range = 230;
const aimTicks = 48;
/** The aim stops following the hero this long before the shot, so a late move dodges it. */
const lockTicks = 10;
const shootTicks = 10;
const reloadTicks = 60;
const bolt = { speed: 190, ticks: 150, size: 8, damage: 1, strain: 30 };

function track(enemy: Enemy): void {
  if (enemy.brain.elapsed < aimTicks - lockTicks) aimAtHero(enemy);
}

function shoot(enemy: Enemy): void {
  Shot.fire(enemy, 'hostile', bolt, enemy.x, enemy.middleY, enemy.aimX, enemy.aimY);
  enemy.announce('enemyFire', enemy.aimX, enemy.aimY);
}

export const sentryChart = enemyChart({
  name: 'Sentry',
  initial: 'Posted',
  states: {
    Posted: { initial: 'Watch', update: halt },
    Watch: { parent: 'Posted', tags: ['calm'], when: [[spotsHero(range), go('Aim')]] },
    ...windUpState('Aim', {
      parent: 'Posted',
      blow: bolt,
      ticks: aimTicks,
      update: track,
      when: [[losesHero(range), go('Watch')]],
      next: 'Shoot',
    }),
    // The shot leaves at once, so there is nothing for a stagger to cut short.
    Shoot: { parent: 'Posted', enter: shoot, after: [shootTicks, go('Reload')] },
    ...recoveryState('Reload', { parent: 'Posted', ticks: reloadTicks, next: 'Watch' }),
  },
});

/** Aims, then fires. Block the shot, or send it back: one returned shot is the end of it. */
export const sentry = defineEnemy({
  type: 'sentry',
  width: 16,
  height: 22,
  health: 3,
  medium: 'ground',
  chart: sentryChart,
});
