import { expect, test } from 'vitest';
import { cheapAnswers, guardRoom, isOpen } from '#support/guard-room';
import { floorY, scene, thing } from '#support/scene';

const isGlutted = (s) => s.thing().brain.isIn('Glutted');

test('a collector eats the oldest echo first, though a newer one is nearer', () => {
  const s = scene({ things: [thing('collector', [32, 15])] }).play(
    '1 push',
    '30 right',
    '1 push',
    '80 left run',
  );
  const [, newer] = s.hero.echoes;
  s.until(() => s.count('collectorEat') === 1);
  expect(s.hero.echoes).toEqual([newer]);
  expect(s.until(() => s.count('collectorEat') === 2).hero.echoes).toEqual([]);
});

test('an echo spent during its wind-up is saved', () => {
  const s = scene({ things: [thing('collector', [30, 17])] }).play('1 push', '60 left run');
  s.until(() => s.count('windUp') === 1).play('24', '1 pop', '40 left run');
  expect([s.count('echoPop'), s.count('collectorEat'), s.hero.health]).toEqual([1, 0, 5]);
});

test('an echo behind a wall is safe', () => {
  const s = scene({ solid: [[24, 10, 1, 10]], things: [thing('collector', [28, 17])] }).play('1 push', '400');
  expect([s.hero.echoes.length, s.history('brain')]).toEqual([1, ['Armoured/Drift']]);
});

test('it bites a hero who comes close with no echo, and the bite can be blocked', () => {
  expect(guardRoom(['collector', 23]).play('90').hero.health).toBe(4);
  expect(guardRoom(['collector', 23]).play('90 block').hero.health).toBe(5);
});

test('a called echo chokes it, and then it can be shot', () => {
  const s = guardRoom(['collector', 28, 17])
    .play('1 push', '50 left', '1 right call')
    .until(isGlutted)
    .play('30');
  expect([s.world.registry.called.length, s.thing().y]).toEqual([0, floorY]);
  for (let shot = 0; shot < 4; shot++) s.play('1 fire', '24');
  expect([isOpen(s), s.hero.health]).toEqual([true, 5]);
});

test('baited onto a plate, it holds that down for twice as long as the echo could', () => {
  const plate = thing('switch', [20, 19], { style: 'plate', channel: 'gate' });
  const s = scene({ things: [thing('collector', [28, 17]), plate] })
    .play('1 push', '60 left', '1 call')
    .until(isGlutted);
  expect(isOpen(s.play('470'))).toBe(true);
  expect(isOpen(s.play('30'))).toBe(false);
});

test.each(cheapAnswers)('%s does not beat a collector', (_, play) => {
  expect(isOpen(play(guardRoom(['collector', 28])))).toBe(false);
});
