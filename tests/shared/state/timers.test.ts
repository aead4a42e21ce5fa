import { expect, test } from 'vitest';
import { go, otherwise, pop, push } from '#state';
import { runner } from './support/runner';

test('A timer falls due on exactly its tick', () => {
  const hero = runner({ Fire: { after: [3, pop()] } }).given('fire');
  expect(hero.wait(2).machine.state).toBe('Fire');
  expect(hero.wait(1).machine.state).toBe('Idle');
});

test('A state that is left and entered again starts its timer afresh', () => {
  const hero = runner({ Run: { after: [3, go('Dead')] } })
    .given('run')
    .wait(2)
    .given('halt', 'run');
  expect(hero.wait(2).machine.state).toBe('Run');
  expect(hero.wait(1).machine.state).toBe('Dead');
});

test("A parent's timer runs on while its children change", () => {
  const hero = runner({ Ground: { after: [5, go('Dead')] } })
    .wait(3)
    .given('run')
    .wait(1);
  expect([hero.machine.ticksAt(0, 0), hero.machine.ticks]).toEqual([4, 1]);
  expect(hero.wait(1).machine.state).toBe('Dead');
});

test('Timers are frozen while their frame is suspended', () => {
  const hero = runner({ Idle: { after: [3, go('Run')] } })
    .wait(2)
    .given('fire')
    .wait(50);
  expect(hero.machine.ticksAt(0)).toBe(2);
  expect(hero.given('done').machine.state).toBe('Idle');
  expect(hero.wait(1).machine.state).toBe('Run');
});

test('A timer that pushes starts again, and does not fall due on the pop', () => {
  const hero = runner({ Idle: { after: [3, push('Fire')] } })
    .wait(3)
    .given('done');
  expect(hero.wait(2).machine.state).toBe('Idle');
  expect(hero.wait(1).machine.state).toBe('Fire');
});

test("A state's conditions come before its timer", () => {
  const hero = runner({ Idle: { when: [[otherwise, go('Run')]], after: [1, go('Dead')] } });
  expect(hero.wait(1).machine.state).toBe('Run');
});
