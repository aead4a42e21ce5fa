import { expect, test } from 'vitest';
import { go, otherwise, push } from '#state';
import { Recorder } from './support/recorder';
import { runner } from './support/runner';

test('Transitions into a state that is switched off count as absent, until it is switched on', () => {
  const hero = runner({ Idle: { on: { jump: push('Fire') } } });
  hero.machine.switchOff('Fire');
  expect(hero.given('jump').machine.state).toBe('Jump');
  hero.machine.switchOn('Fire');
  expect(hero.given('fire').machine.state).toBe('Fire');
});

test('Switching a parent off switches off all that is inside it', () => {
  const { machine } = runner();
  machine.switchOff('Air');
  machine.switchOn('Fall');
  expect([machine.isOn('Fall'), machine.isOn('Run')]).toEqual([false, true]);
  expect(() => machine.take(go('Fall'))).toThrow('state "Idle": Fall is switched off. Switch it on first.');
});

test('Switching is not counted: off twice and on once is on', () => {
  const { machine } = runner();
  machine.switchOff('Run');
  machine.switchOff('Run');
  machine.switchOn('Run');
  expect(machine.isOn('Run')).toBe(true);
});

test("An active state that is switched off gives way to its parent's initial state", () => {
  const hero = runner().given('run');
  hero.machine.switchOff('Run');
  hero.expect('exit Run', 'enter Idle');
});

test('A pushed state that is switched off pops, and the state below re-checks its conditions', () => {
  const hero = runner({ Idle: { when: [[otherwise, go('Run')]] } }).given('fire');
  hero.machine.switchOff('Fire');
  hero.expect('exit Fire', 'resume Ground', 'resume Idle', 'exit Idle', 'enter Run');
});

test('A suspended state that is switched off is uncovered first', () => {
  const hero = runner().given('fire', 'hit');
  hero.machine.switchOff('Fire');
  hero.expect('exit Hurt', 'resume Fire', 'exit Fire', 'resume Ground', 'resume Idle');
});

test('A state can switch itself off from its own hook', () => {
  const hero = runner({ Run: { enter: ({ machine }) => machine.switchOff('Run') } });
  hero.machine.send('run');
  hero.expect('exit Idle', 'enter Run', 'exit Run', 'enter Idle');
});

test('An initial state cannot be switched off, as there would be nothing to fall back on', () => {
  const { machine } = runner();
  expect(() => machine.switchOff('Jump')).toThrow('Jump is an initial state');
  expect(machine.isOn('Jump')).toBe(true);
});

test('A switch belongs to one machine, not to its chart', () => {
  const { machine } = runner();
  machine.switchOff('Fire');
  expect(new Recorder(machine.chart).machine.isOn('Fire')).toBe(true);
});
