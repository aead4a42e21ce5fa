import { expect, test } from 'vitest';
import { go, stay } from '#state';
import { fact, note, started } from './support/recorder';
import { runner } from './support/runner';

test('Moving between siblings leaves their parent alone', () => {
  const hero = runner();
  hero.machine.send('run');
  hero.expect('exit Idle', 'enter Run');
});

test('What a state does not handle goes to its parent, and a parent is entered down to its initial child', () => {
  const hero = runner();
  hero.machine.send('jump');
  hero.expect('exit Idle', 'exit Ground', 'enter Air', 'enter Jump');
});

test('A transition exits as far as the common ancestor, runs its effect, then enters', () => {
  const hero = started({
    Alive: { initial: 'Ground' },
    Ground: { parent: 'Alive', initial: 'Idle' },
    Idle: { parent: 'Ground', on: { slip: go('Fall', note('effect')) } },
    Air: { parent: 'Alive', initial: 'Jump' },
    Jump: { parent: 'Air' },
    Fall: { parent: 'Air' },
  });
  hero.machine.send('slip');
  hero.expect('exit Idle', 'exit Ground', 'effect', 'enter Air', 'enter Fall');
});

test('A child is asked before its parent', () => {
  const hero = runner({ Idle: { on: { jump: go('Run') } } }).given('jump');
  expect(hero.machine.state).toBe('Run');
});

test('A child can refuse an event that its parent allows', () => {
  const hero = runner({ Idle: { on: { jump: stay() } } });
  hero.machine.send('jump');
  hero.expect();
});

test('A child can refuse every inherited way into a state, and its siblings still take them', () => {
  const hero = runner({ Ground: { when: [[fact('slipped'), go('Fall')]] }, Idle: { refuses: ['Air'] } });
  hero.facts.add('slipped');
  expect(hero.given('jump').wait(1).machine.state).toBe('Idle');
  expect(hero.given('run').wait(1).machine.state).toBe('Fall');
});

test('Update hooks run from the outside in', () => {
  const hero = runner();
  hero.machine.step();
  hero.expect('update Ground', 'update Idle');
});

test('A machine is in its state and in all of its ancestors', () => {
  const { machine } = runner();
  expect(machine.chart.states.filter(({ name }) => machine.isIn(name)).map(({ path }) => path)).toEqual([
    'Ground',
    'Ground/Idle',
  ]);
});
