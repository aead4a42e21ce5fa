import { strictEqual } from 'node:assert';
import { Chart, Machine, push } from '#state';

const chart = new Chart({
  name: 'Jumper',
  initial: 'Air',
  maxDepth: 2,
  data: { gravity: 9.5 },
  tags: ['airborne', 'busy'],
  states: {
    Air: { initial: 'Jump', tags: ['airborne'], data: { gravity: 4.5 }, on: { fire: push('Fire') } },
    Jump: { parent: 'Air' },
    Fire: { tags: ['busy'] },
  },
});

export const questionsPerRound = 5;

/** Returns a function that asks a machine for data and tags, on top and suspended, so many rounds over. */
export function asking(): (rounds: number) => void {
  const machine = new Machine(chart, {});
  machine.start();
  machine.step();
  machine.send('fire');
  const answersRightly = () =>
    machine.data.gravity === 9.5 &&
    machine.topmost('gravity') === 4.5 &&
    machine.hasTag('busy') &&
    machine.holdsTag('airborne') &&
    machine.ticksInTag('airborne') === 1;
  return (rounds) => {
    let right = 0;
    for (let round = 0; round < rounds; round++) if (answersRightly()) right++;
    strictEqual(right, rounds, 'The machine gave a wrong answer');
  };
}
