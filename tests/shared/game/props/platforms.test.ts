import { expect, test } from 'vitest';
import { floorY, scene, startX, thing } from '#support/scene';

const riding = (properties) =>
  scene({ spawn: [20, 9], things: [thing('platform', [19, 10, 3, 1], properties)] });

test.each([
  ['sideways', { travel: { x: 96, y: 0 } }],
  ['downward', { travel: { x: 0, y: 128 }, period: 1.5 }],
  ['upward', { travel: { x: 0, y: -96 }, period: 1.5 }],
  ['in a circle', { radius: 40, period: 2 }],
])('a platform that moves %s carries the hero, without sliding or flickering into Fall', (_, properties) => {
  const s = riding(properties);
  s.hero.placeAt(s.thing().x, s.thing().top);
  s.hero.sense();
  for (let tick = 0; tick < 300; tick++) {
    s.play('1');
    expect([s.hero.x, s.hero.y]).toEqual([s.thing().x, s.thing().top]);
  }
  expect(s.history()).toEqual(['Ground/Idle']);
  expect(new Set(s.log.map(({ x, y }) => x + y)).size).toBeGreaterThan(20);
});

test('a rising platform lifts a jump, and a moving one throws it along', () => {
  const leap = (travel) => riding({ travel, period: 2 }).play('30', '1 jump').hero;
  expect(leap({ x: 0, y: -64 }).vy).toBeLessThan(leap({ x: 0, y: 0 }).vy - 90);
  expect(leap({ x: 96, y: 0 }).vx).toBeGreaterThan(100);
});

test('a rising platform catches a hero who falls onto it', () => {
  const s = scene({
    spawn: [20, 4],
    things: [thing('platform', [19, 18, 3, 1], { travel: { x: 0, y: -160 }, period: 1.5 })],
  }).play('40');
  expect(s.hero.y).toBe(s.thing().top);
});

test('a wired platform moves only while its channel is powered', () => {
  const s = riding({ travel: { x: 96, y: 0 }, channel: 'a' }).play('30');
  expect(s.hero.x).toBe(startX);
  s.world.channels.latch('a');
  expect(s.play('120').hero.x).toBe(startX + 96);
});

test('a one-way floor lets the hero up through it, and then holds', () => {
  expect(scene({ oneWay: [[19, 17, 3]] }).play('60 jump').hero.y).toBe(17 * 16);
});

test('a crumbling ledge gives way under the hero, and grows back', () => {
  const s = scene({ spawn: [20, 15], things: [thing('crumble', [19, 16, 3, 1])] });
  expect(s.play('30').hero.y).toBe(16 * 16);
  expect(s.play('40').hero.y).toBe(floorY);
  expect(s.play('130').thing().blocks).toBe('top');
});

test.each(['', 'jump', 'fire'])('a spring throws the hero its height, holding "%s"', (held) => {
  const s = scene({ spawn: [20, 17], things: [thing('spring', [20, 19], { tiles: 8 })] }).play(`90 ${held}`);
  expect(s.peak / 16).toBeCloseTo(8.3, 0);
});

test.each([
  ['sinks', { travel: { x: 0, y: 96 } }],
  ['sinks faster than a fall', { travel: { x: 0, y: 128 }, period: 0.8 }],
  ['rises', { travel: { x: 0, y: -96 } }],
  ['circles', { radius: 40, period: 2 }],
])('down and jump drop through a platform that %s', (_, properties) => {
  for (let wait = 5; wait < 120; wait += 5) {
    const s = riding(properties);
    s.hero.standAt(s.thing().x, s.thing().top);
    s.play(`${wait} down`, '1 down jump');
    s.until(({ hero }) => hero.onFloor || hero.top > s.thing().top, 'down');
    expect(s.hero.floor).not.toBe(s.thing().id);
  }
});

test('a hero astride two sinking platforms drops through both, and can land on them again', () => {
  const sinking = (column) => thing('platform', [column, 13, 3, 0.5], { travel: { x: 0, y: 64 } });
  const s = scene({ spawn: [20, 12], things: [sinking(17.5), sinking(20.5)] });
  expect(s.play('60 down', '1 down jump', '50').hero.y).toBe(floorY);
  expect(s.play('40 jump').hero.y).toBe(s.thing().top);
});
