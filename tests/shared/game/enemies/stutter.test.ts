import { expect, test } from 'vitest';
import { cheapAnswers, guardRoom, isOpen } from '#support/guard-room';
import { floorY, scene, thing } from '#support/scene';

const post = 28 * 16 + 8;
const isOut = (s) => s.thing().x < post - 60;

test('a stutter that is struck pops back to its echo, unhurt', () => {
  const s = guardRoom(['stutter', 28]).until(isOut);
  expect(s.thing().brain.paths()).toEqual(['Watch', 'Sortie/Chase']);
  s.play('1 fire').until(() => s.count('stutterPop') === 1);
  expect([s.thing().x, s.thing().health]).toEqual([post, 4]);
});

test('its jab hurts, and a parry only sends it back', () => {
  expect(guardRoom(['stutter', 28]).play('130').hero.health).toBe(4);
  const s = guardRoom(['stutter', 28])
    .until(({ log }) => log.at(-1)?.brain.endsWith('WindUp'))
    .play('22', '20 block');
  expect([s.count('parry'), s.thing().x, s.thing().posture]).toEqual([1, post, 0]);
});

test('it pops as soon as a hero stands in its echo', () => {
  const s = guardRoom(['stutter', 28]).until(isOut);
  s.hero.standAt(post, floorY);
  expect(s.play('2').thing().x).toBe(post);
});

test('with a called echo standing in its own it cannot pop, and is shot down', () => {
  const s = guardRoom(['stutter', 28]).until(isOut);
  s.until(({ hero }) => hero.x > post - 24, 'right run').play('8', '1 push', '45 left run', '1 right');
  s.until(isOut).play('1 call');
  for (let shot = 0; shot < 4; shot++) s.play('1 fire', '13');
  s.play('20');
  expect([s.count('stutterRefused') > 0, isOpen(s), s.hero.health]).toEqual([true, true, 5]);
});

test('nor can it pop into a null field', () => {
  const s = scene({ things: [thing('stutter', [28, 19]), thing('nullfield', [27, 17, 3, 3])] });
  expect(s.until(isOut).play('1 fire', '14').thing().health).toBe(3);
});

test('lured off a plate and then shot, it is a switch that works from afar', () => {
  const plate = thing('switch', [28, 19], { style: 'plate', channel: 'gate' });
  const s = scene({ things: [thing('stutter', [28, 19]), plate] }).until(isOut);
  expect([isOpen(s), isOpen(s.play('1 fire', '14'))]).toEqual([false, true]);
});

test.each(cheapAnswers)('%s does not beat a stutter', (_, play) => {
  expect(isOpen(play(guardRoom(['stutter', 28])))).toBe(false);
});
