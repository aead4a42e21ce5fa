import { go } from '#state';
import { enemyChart } from './brain';
import { defineEnemy } from './enemy';
import { halt, march, sting, turnAround } from './moves';
import { atAnEdge } from './senses';

const speed = 36;
const turnTicks = 20;
const spines = { damage: 1, strain: 25 };

export const crawlerChart = enemyChart({
  name: 'Crawler',
  initial: 'Patrol',
  states: {
    Patrol: { initial: 'Creep', update: (enemy) => sting(enemy, spines) },
    Creep: { parent: 'Patrol', update: (enemy) => march(enemy, speed), when: [[atAnEdge, go('Turn')]] },
    Turn: { parent: 'Patrol', update: halt, after: [turnTicks, go('Creep', turnAround)] },
  },
});

/** Patrols, and turns at edges. Jump it or shoot it. */
export const crawler = defineEnemy({
  type: 'crawler',
  width: 16,
  height: 12,
  health: 2,
  medium: 'ground',
  passive: true,
  chart: crawlerChart,
});
