import { expect, test } from 'vitest';
import { scene, thing } from '#support/scene';

const hasBlown = (times) => (s) => s.count('squibBlast') === times;

test('a squib runs up and goes off, which hurts a hero who stays, even behind a guard', () => {
  const s = scene({ things: [thing('squib', [27, 19])] }).until(hasBlown(1), 'block');
  expect([s.hero.health, s.count('enemyDeath')]).toEqual([3, 1]);
});

test('a hero can walk clear, even after half the fuse has burnt', () => {
  const s = scene({ things: [thing('squib', [27, 19])] });
  s.until(() => s.count('squibFuse') === 1)
    .play('33')
    .until(hasBlown(1), 'left');
  expect(s.hero.health).toBe(5);
});

test('shots do not destroy it, but light it and kick it along to a switch', () => {
  const target = thing('switch', [31, 19], { style: 'armoured', channel: 'gate' });
  const s = scene({ things: [thing('squib', [25, 19]), target] })
    .play('1 fire', '28', '1 fire')
    .until(hasBlown(1));
  expect([s.world.channels.powered('gate'), s.hero.health]).toEqual([true, 5]);
});

test('a wall shields what is behind it', () => {
  const s = scene({ solid: [[19, 16, 1, 4]], things: [thing('squib', [23, 19]), thing('sentry', [18, 19])] });
  expect(s.until(hasBlown(1)).thing(1).health).toBe(3);
});

/** One squib between two cracked walls. The hero has no Dive, and leads it to each in turn. */
function twoWalls(...more) {
  const walls = [12, 34].map((column) => thing('cracked', [column, 16, 1, 4]));
  const s = scene({ moves: [], things: [thing('squib', [24, 19]), ...walls, ...more] });
  const lead = (way, back) => {
    const lit = s.count('squibFuse');
    for (let tick = 0; tick < 300 && s.count('squibFuse') === lit; tick++) s.play(`1 ${way}`);
    s.play(`70 ${back} run`);
  };
  s.play('1 push');
  lead('left', 'right');
  s.play('1 pop', '40 right run jump');
  lead('right', 'left');
  return [s.thing(1), s.thing(2)].filter(Boolean).length;
}

test('one squib breaks one wall, and with a scope to bring it back, two', () => {
  expect([twoWalls(), twoWalls(thing('scope', [18, 15, 9, 5]))]).toEqual([1, 0]);
});
