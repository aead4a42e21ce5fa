import { expect, test } from 'vitest';
import { cheapAnswers, guardRoom, isOpen } from '#support/guard-room';
import { scene, thing } from '#support/scene';

test('a pointer keeps its shield toward a hero who jumps over it, or pops behind it', () => {
  const s = guardRoom(['pointer', 16]).play(
    '1 left push',
    '6 left run',
    '36 left run jump',
    '1 right fire',
    '14',
    '1 pop',
    '1 left fire',
    '14',
  );
  expect([s.count('deflect'), s.thing().health]).toEqual([2, 3]);
});

test('its beam cannot be blocked, and misses a hero who jumps once the aim is fixed', () => {
  expect(guardRoom(['pointer', 28]).play('100 block').hero.health).toBe(4);
  const s = guardRoom(['pointer', 28]);
  s.until(() => s.count('windUpUnblockable') === 1).play('60', '30 jump');
  expect([s.count('pointerBeam'), s.hero.health]).toEqual([1, 5]);
});

test('a decoy turns it round, and it is shot in the back', () => {
  const s = guardRoom(['pointer', 16]).play('1 push', '6 left run', '36 left run jump', '1 right call');
  for (let shot = 0; shot < 3; shot++) s.play('1 fire', '15');
  expect([isOpen(s.play('20')), s.hero.health]).toEqual([true, 5]);
});

test('a decoy aims its beam at an armoured switch, and at another enemy', () => {
  const target = thing('switch', [17, 19], { style: 'armoured', channel: 'gate' });
  const s = scene({
    things: [thing('pointer', [24, 19]), target, thing('crawler', [10, 19], { facing: 1 })],
  });
  s.play('1 push', '6 right run', '40 right run jump', '1 call')
    .until(() => s.count('pointerBeam') === 1)
    .play('20');
  expect([isOpen(s), s.count('enemyDeath'), s.hero.health]).toEqual([true, 1, 5]);
});

test('a wall stops the beam', () => {
  const target = thing('switch', [15, 19], { style: 'armoured', channel: 'gate' });
  const s = scene({ solid: [[17, 15, 1, 5]], things: [thing('pointer', [24, 19]), target] }).play('100');
  expect([s.count('pointerBeam'), isOpen(s)]).toEqual([1, false]);
});

test.each(cheapAnswers)('%s does not beat a pointer', (_, play) => {
  expect(isOpen(play(guardRoom(['pointer', 28])))).toBe(false);
});
