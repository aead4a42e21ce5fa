import { expect, test } from 'vitest';
import { go, otherwise, pop, push, stay } from '#state';
import { fact, note, type Recorder, sends } from './support/recorder';
import { runner } from './support/runner';

test('A push suspends the whole path below it, and exits none of it', () => {
  const hero = runner().given('run');
  hero.machine.take(push('Fire', note('effect')));
  hero.expect('suspend Run', 'suspend Ground', 'effect', 'enter Fire');
  expect(hero.machine.paths()).toEqual(['Ground/Run', 'Fire']);
});

test('A pop exits the top, and resumes the path below without entering it', () => {
  const hero = runner().given('run', 'fire');
  hero.machine.take(pop(note('effect')));
  hero.expect('exit Fire', 'effect', 'resume Ground', 'resume Run');
});

test('A suspended frame is held, but gets no updates, events or conditions', () => {
  const hero = runner({ Run: { when: [[otherwise, go('Idle')]] } }).given('run', 'fire');
  const { machine } = hero;
  machine.send('jump');
  machine.step();
  hero.expect('update Fire');
  expect([machine.base, machine.holds('Ground'), machine.isIn('Ground')]).toEqual(['Run', true, false]);
});

test('A go moves the top frame only', () => {
  const { machine } = runner().given('fire');
  machine.take(go('Hurt'));
  expect(machine.paths()).toEqual(['Ground/Idle', 'Hurt']);
});

test.each([
  ['an event', ({ machine }: Recorder) => machine.send('done')],
  ['a call', ({ machine }: Recorder) => machine.take(pop())],
  ['a timer', ({ machine }: Recorder) => machine.step()],
])('A state resumed by %s re-checks its conditions at once', (_, finish) => {
  const hero = runner({
    Ground: { when: [[fact('no floor'), go('Fall')]] },
    Fire: { after: [1, pop()] },
  }).given('fire');
  hero.facts.add('no floor');
  finish(hero);
  expect(hero.machine.paths()).toEqual(['Air/Fall']);
  expect(hero.log).not.toContain('update Idle');
});

test('When a parent is left under a pushed state, every active state exits once, innermost first', () => {
  const hero = runner().given('run', 'fire', 'hit');
  hero.machine.send('die');
  hero.expect('exit Hurt', 'exit Fire', 'exit Run', 'exit Ground', 'enter Dead');
  expect(hero.machine.paths()).toEqual(['Dead']);
});

test('Pushes and pops in quick turns alternate suspend and resume, and end at the depth they began', () => {
  const hero = runner({
    Dead: { on: { fire: push('Fire'), mash: stay(sends('fire', 'done', 'fire', 'done')) } },
  }).given('die');
  hero.machine.send('mash');
  const once = ['suspend Dead', 'enter Fire', 'exit Fire', 'resume Dead'];
  hero.expect(...once, ...once);
  expect(hero.machine.depth).toBe(1);
});

test('The end of one state never pops another', () => {
  const hero = runner({ Fire: { after: [2, pop()] } })
    .given('fire', 'hit', 'done')
    .wait(10);
  expect(hero.machine.paths()).toEqual(['Ground/Idle', 'Fire', 'Hurt']);
});

test('A push past the bound is an error, and changes nothing', () => {
  const hero = runner().given('fire', 'hit');
  expect(() => hero.machine.send('hit')).toThrow(
    `state "Hurt": pushing Hurt would pass the stack's bound of 3`,
  );
  hero.expect();
  expect(hero.machine.depth).toBe(3);
});

test('The last frame cannot be popped', () => {
  const hero = runner();
  expect(() => hero.machine.take(pop())).toThrow('state "Idle": the last frame cannot be popped');
  hero.expect();
  expect(hero.machine.paths()).toEqual(['Ground/Idle']);
});
