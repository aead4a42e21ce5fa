import { go, reenter } from '#state';
import { Shot } from '../combat/shot';
import { cameRound, enemyChart } from './brain';
import type { Enemy, Species } from './enemy';
import { halt, windUp } from './moves';
import { aimAtHero, losesHero, spotsHero } from './senses';

const range = 230;
const aimTicks = 48;
/** The aim stops following the hero this long before the shot, so a late move dodges it. */
const lockTicks = 10;
const shootTicks = 10;
const reloadTicks = 60;
const bolt = { speed: 190, ticks: 150, size: 8, damage: 1, strain: 30 };

function track(enemy: Enemy): void {
  if (enemy.brain.ticks < aimTicks - lockTicks) aimAtHero(enemy);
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
    Watch: { parent: 'Posted', when: [[spotsHero(range), go('Aim')]] },
    Aim: {
      parent: 'Posted',
      enter: (enemy) => windUp(enemy, bolt),
      update: track,
      when: [
        [cameRound, reenter('Aim')],
        [losesHero(range), go('Watch')],
      ],
      after: [aimTicks, go('Shoot')],
    },
    Shoot: { parent: 'Posted', enter: shoot, after: [shootTicks, go('Reload')] },
    Reload: { parent: 'Posted', after: [reloadTicks, go('Watch')] },
  },
});

/** Aims, then fires. Block the shot, or send it back: one returned shot is the end of it. */
export const sentry: Species = { width: 16, height: 22, health: 3, medium: 'ground', chart: sentryChart };
