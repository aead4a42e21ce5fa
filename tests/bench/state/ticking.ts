import { ok } from 'node:assert';
import { Chart, condition, go, Machine, not, pop, push } from '#state';

interface Walker {
  tick: number;
  steps: number;
  shots: number;
}

const moving = condition('moving', ({ tick }: Walker) => tick % 16 < 8);
const trigger = condition('trigger', ({ tick }: Walker) => tick % 16 === 6);

const chart = new Chart<Walker, 'Ground' | 'Idle' | 'Walk' | 'Fire'>({
  name: 'Walker',
  initial: 'Ground',
  maxDepth: 2,
  states: {
    Ground: { initial: 'Idle', when: [[trigger, push('Fire')]] },
    Idle: { parent: 'Ground', when: [[moving, go('Walk')]] },
    Walk: { parent: 'Ground', update: (walker) => void walker.steps++, when: [[not(moving), go('Idle')]] },
    Fire: { enter: (walker) => void walker.shots++, after: [3, pop()] },
  },
});

/** Returns a function that plays a multiple of 16 ticks. Each 16 hold a walk, a push, a timed pop and a halt. */
export function ticking(): (ticks: number) => void {
  const walker = { tick: 0, steps: 0, shots: 0 };
  const machine = new Machine(chart, walker);
  machine.start();
  return (ticks) => {
    walker.steps = walker.shots = 0;
    for (walker.tick = 0; walker.tick < ticks; walker.tick++) machine.step();
    ok(walker.shots === ticks / 16 && walker.steps === 6 * walker.shots, 'The walker missed a move');
  };
}
