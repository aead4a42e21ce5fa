import { expect, test } from 'vitest';
import { condition, go, otherwise, reenter, stay } from '#state';
import { fact, note, type Recorder } from './support/recorder';
import { runner } from './support/runner';

test('The first guard that holds wins, and its effect is given the payload', () => {
  const heavy = condition('heavy', (_: Recorder, damage: unknown) => Number(damage) > 2);
  const hero = runner({
    Idle: {
      on: {
        hit: [
          [heavy, go('Dead')],
          [otherwise, stay((owner, damage) => note(`took ${damage}`)(owner))],
        ],
      },
    },
  });
  hero.machine.send('hit', 1);
  hero.expect('took 1');
  hero.machine.send('hit', 3);
  expect(hero.machine.state).toBe('Dead');
});

test('An event whose guards all fail goes on to the parent', () => {
  const hero = runner({ Idle: { on: { jump: [[fact('tired'), stay()]] } } }).given('jump');
  expect(hero.machine.state).toBe('Jump');
});

test('An event that only other states handle is ignored', () => {
  const hero = runner();
  hero.machine.send('land');
  hero.expect();
});

test.each(['Run', 'Ground'])('Going to %s while in Ground/Run runs the effect and no hook', (target) => {
  const hero = runner().given('run');
  hero.machine.take(go(target, note('effect')));
  hero.expect('effect');
});

test('Re-entry exits and enters a state that is active', () => {
  const hero = runner().given('run');
  hero.machine.take(reenter('Run'));
  hero.expect('exit Run', 'enter Run');
  hero.machine.take(reenter('Ground'));
  hero.expect('exit Run', 'exit Ground', 'enter Ground', 'enter Idle');
});

test('The previous state can be read, from an enter hook too', () => {
  const hero = runner({ Run: { enter: (owner) => note(`from ${owner.machine.previous}`)(owner) } });
  expect(hero.machine.previous).toBeUndefined();
  hero.machine.send('run');
  hero.expect('exit Idle', 'enter Run', 'from Idle');
  expect(hero.given('fire', 'done').machine.previous).toBe('Fire');
});
