import { expect, test } from 'vitest';
import { cheapAnswers, guardRoom, isOpen } from '#support/guard-room';
import { startX } from '#support/scene';

const lidIsOpen = (s) => s.thing().lid.hasTag('open');

/** Banks a Dive over the start, backs away, and waits for the kettle to walk under it. */
const ambush = () =>
  guardRoom(['kettle', 27])
    .play('16 jump', '1 down fire', '1 push', '20', '45 left')
    .until((s) => s.thing().x < startX + 4);

test('a kettle shuts its lid at a jump, and opens it once the hero has landed', () => {
  const s = guardRoom(['kettle', 30]);
  expect([lidIsOpen(s.play('5')), lidIsOpen(s.play('1 jump')), lidIsOpen(s.play('60'))]).toEqual([
    true,
    false,
    true,
  ]);
});

test('its steam hurts, and can be blocked', () => {
  expect(guardRoom(['kettle', 23]).play('90').hero.health).toBe(4);
  expect(guardRoom(['kettle', 23]).play('90 block').hero.health).toBe(5);
});

test.each(['pop', 'call'])('a banked Dive, resumed by a %s, gets into the pot', (verb) => {
  const s = ambush().play(`1 ${verb}`, '20');
  expect([isOpen(s), s.hero.health]).toEqual([true, 5]);
});

test('a jump that was banked before the Dive began is heard', () => {
  const s = guardRoom(['kettle', 27]).play('16 jump', '1 push', '30', '45 left');
  s.until(() => s.thing().x < startX + 4).play('1 pop', '1 down fire', '20');
  expect([s.count('bounce'), isOpen(s)]).toEqual([1, false]);
});

test('a Dive on the shut lid throws the hero nine tiles above it', () => {
  const s = guardRoom(['kettle', 23]).play('24 right jump', '1 down fire', '60');
  expect(Math.round((s.peak - s.thing().height) / 16)).toBe(9);
});

test.each(cheapAnswers)('%s does not beat a kettle', (_, play) => {
  expect(isOpen(play(guardRoom(['kettle', 28])))).toBe(false);
});
