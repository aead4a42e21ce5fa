import { expect, test } from 'vitest';
import { both, go, not, otherwise, stay } from '#state';
import { fact, note } from './support/recorder';
import { runner } from './support/runner';

test('Conditions are polled before the update, so the new state is updated on the same tick', () => {
  const hero = runner({ Idle: { when: [[fact('moving'), go('Run')]] } }).wait(1);
  hero.facts.add('moving');
  hero.machine.step();
  hero.expect('exit Idle', 'enter Run', 'update Ground', 'update Run');
});

test('Settling follows conditions from state to state, and lets no time pass', () => {
  const hero = runner({
    Idle: { when: [[otherwise, go('Jump')]] },
    Jump: { when: [[otherwise, go('Fall')]] },
  });
  hero.machine.settle();
  hero.expect('exit Idle', 'exit Ground', 'enter Air', 'enter Jump', 'exit Jump', 'enter Fall');
  expect(hero.machine.ticks).toBe(0);
});

test('A condition that leads to the current state does not hide those after it', () => {
  const hero = runner({
    Ground: {
      when: [
        [otherwise, go('Idle')],
        [otherwise, go('Dead')],
      ],
    },
  });
  expect(hero.wait(1).machine.state).toBe('Dead');
});

test('A condition that stays runs its effect once, and hides those after it', () => {
  const hero = runner({
    Idle: {
      when: [
        [otherwise, stay(note('effect'))],
        [otherwise, go('Run')],
      ],
    },
  });
  hero.machine.settle();
  hero.expect('effect');
});

test('Conditions combine, and so do their names', () => {
  const { name, test: holds } = both(fact('armed'), not(fact('hot')));
  const outcomes = [[], ['armed'], ['armed', 'hot']].map((facts) =>
    holds({ facts: new Set(facts) } as Recorder, undefined),
  );
  expect(name).toBe('armed and not hot');
  expect(outcomes).toEqual([false, true, false]);
});
