import { expect, test } from 'vitest';
import { pop } from '#state';
import { Recorder } from './support/recorder';
import { runner } from './support/runner';

const midFire = () =>
  runner({ Fire: { after: [5, pop()] } })
    .wait(1)
    .given('run')
    .wait(2)
    .given('fire')
    .wait(3);

test('A snapshot is plain JSON: frames, timers, the previous state and the switches', () => {
  const { machine } = midFire();
  machine.switchOff('Hurt');
  expect(machine.snapshot()).toStrictEqual({
    frames: [
      { state: 'Run', ticks: [3, 2] },
      { state: 'Fire', ticks: [3] },
    ],
    previous: 'Run',
    switchedOff: ['Hurt'],
  });
});

test('Taken mid-timer and passed through JSON, its timer falls due on the same tick as the original', () => {
  const original = midFire();
  const copy = new Recorder(original.machine.chart);
  copy.machine.restore(JSON.parse(JSON.stringify(original.machine.snapshot())));
  for (const hero of [original, copy]) {
    hero.machine.step();
    hero.expect('update Fire');
    hero.machine.step();
    hero.expect('exit Fire', 'resume Ground', 'resume Run', 'update Ground', 'update Run');
  }
});

test('A snapshot can be restored again and again, and restoring runs no hook', () => {
  const hero = midFire();
  const saved = hero.machine.snapshot();
  const text = JSON.stringify(saved);
  for (const event of ['die', 'done']) {
    hero.machine.switchOff('Air');
    hero.given(event).wait(4).machine.restore(saved);
    hero.expect();
    expect(JSON.stringify(hero.machine.snapshot())).toBe(text);
  }
});

const fire = { state: 'Fire', ticks: [0] };

test.each([
  ['an unknown state', { frames: [{ state: 'Fly', ticks: [0] }] }],
  ['a parent for a leaf', { frames: [{ state: 'Ground', ticks: [0] }] }],
  ['too few timers', { frames: [{ state: 'Run', ticks: [0] }] }],
  ['a timer that is no number', { frames: [{ state: 'Fire', ticks: [Number.NaN] }] }],
  ['too many frames', { frames: [fire, fire, fire, fire] }],
  ['an unknown previous state', { previous: 'Fly' }],
  ['an unknown switch', { switchedOff: ['Fly'] }],
])('A snapshot with %s is refused, and leaves the machine as it was', (_, damage) => {
  const { machine } = midFire();
  const before = machine.snapshot();
  const damaged = { frames: [fire], previous: null, switchedOff: ['Air'], ...damage };
  expect(() => machine.restore(damaged)).toThrow(/^Chart "Test", state "Fire": /);
  expect(machine.snapshot()).toEqual(before);
});
