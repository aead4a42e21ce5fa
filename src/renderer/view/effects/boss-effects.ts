import { ink, paper } from '../cast/bosses/redactor/tones';
import { type EffectTable, hot, up } from './common';
import { chip, closingRing, puff, ring, spark } from './particle-kinds';

const blots = [ink[1], ink[0], ink[0]];
const shreds = [paper[2], paper[1], paper[0]];

/** Effects that belong to one boss. */
export const bossEffects: EffectTable = {
  leviathanSwallow(effects, event) {
    effects.spawn(closingRing, event, { size: 50, life: 14, colours: hot });
    effects.shake.jolt(4, 0, 1);
  },
  redactorStrikeOut(effects, event) {
    const scatter = { x: event.dx / 2, y: event.dy / 2 };
    effects.spray(puff, event, { scatter, count: 12, speed: 70, size: 9, life: 34, colours: blots });
    effects.spray(chip, event, { scatter, count: 14, speed: 230, size: 3, life: 40, colours: blots });
  },
  redactorJam(effects, event) {
    const burst = { scatter: { x: 24, y: 30 }, angle: up, spread: 1.4 };
    effects.spray(chip, event, { ...burst, count: 22, speed: 340, size: 5, life: 60, colours: shreds });
    effects.spray(chip, event, { ...burst, count: 14, speed: 300, size: 4, life: 50, colours: blots });
    effects.spray(spark, event, { ...burst, count: 10, speed: 320, size: 1.5, life: 18, colours: hot });
    effects.shake.jolt(6, 0, 1);
  },
  recursorAsk(effects, event) {
    for (const delay of [0, 30, 51])
      effects.spawn(ring, event, { size: 90 - delay, life: 26, delay, colours: hot });
  },
};
