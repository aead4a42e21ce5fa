import { expect, test } from 'vitest';
import { go, otherwise, stay } from '#state';
import { fact, type Recorder, sends, started } from './support/recorder';
import { runner } from './support/runner';

const circling = () =>
  runner({
    Idle: { when: [[fact('loop'), go('Run')]] },
    Run: { when: [[fact('loop'), go('Jump')]] },
    Jump: { when: [[fact('loop'), go('Run')]] },
  });
const cycle = /going round (Run > Jump > Run|Jump > Run > Jump)\./;

test.each([
  ['in a tick', ({ machine }: Recorder) => machine.step()],
  [
    'in settling that a hook asked for',
    ({ machine }: Recorder) => machine.take(stay(() => machine.settle())),
  ],
  ['after a pop', (hero: Recorder) => hero.given('fire', 'done')],
])('Conditions that lead to each other %s give an error that names the cycle', (_, provoke) => {
  const hero = circling();
  hero.facts.add('loop');
  expect(() => provoke(hero)).toThrow(cycle);

  hero.facts.clear();
  expect(hero.wait(1).given('die').machine.paths()).toEqual(['Dead']);
});

test('Hooks that keep sending events give the same error', () => {
  const { machine } = runner({
    Run: { enter: sends('jump') },
    Jump: { enter: sends('back'), on: { back: go('Run') } },
  });
  expect(() => machine.send('run')).toThrow(cycle);
});

test('So does an event that multiplies without changing state', () => {
  const { machine } = runner({ Idle: { on: { echo: stay(sends('echo', 'echo')) } } });
  expect(() => machine.send('echo')).toThrow('going round Idle > Idle.');
});

test('A long chain that comes to an end is no cycle', () => {
  const chain = Array.from({ length: 100 }, (_, link) => [
    `Link${link}`,
    { when: [[otherwise, go(`Link${link + 1}`)]] },
  ]);
  const { machine } = started({ ...Object.fromEntries(chain), Link100: {} }).wait(1);
  expect(machine.state).toBe('Link100');
});
