import { expect, test } from 'vitest';
import { floorY, scene, startX, thing } from '#support/scene';

const deep = { water: [[0, 4, 60, 16]], spawn: [20, 12] };
const pool = { water: [[23, 20, 12, 6]] };

test('entering water floats, a direction strokes, and drag brings the hero to rest', () => {
  const s = scene(deep).play('5', '30 right', '90');
  expect(s.history()).toEqual(['Swim/Float', 'Swim/Stroke', 'Swim/Float']);
  expect([s.hero.vx, s.hero.vy]).toEqual([0, 0]);
});

test.each([
  ['right', 1, 0],
  ['right up', 1, -1],
  ['up', 0, -1],
  ['left up', -1, -1],
  ['left', -1, 0],
  ['left down', -1, 1],
  ['down', 0, 1],
  ['right down', 1, 1],
])('%s swims that way, at the one speed', (actions, x, y) => {
  const { vx, vy } = scene(deep).play(`50 ${actions}`).hero;
  expect([Math.sign(vx), Math.sign(vy)]).toEqual([x, y]);
  expect(Math.hypot(vx, vy)).toBeCloseTo(113, 0);
});

test('swimming up stops at the surface without flickering into the air', () => {
  const s = scene(pool)
    .until(({ hero }) => hero.inWater, 'right')
    .play('20 right');
  s.log = [];
  expect(s.play('120 up').history()).toEqual(['Swim/Stroke']);
});

test('jump leaves the water at the surface, high enough for a bank, and does nothing below it', () => {
  expect(scene(deep).play('5', '5 jump').count('jump')).toBe(0);
  const s = scene(pool)
    .until(({ hero }) => hero.inWater, 'right')
    .play('60 up', '30 left', '40 left jump');
  expect([s.hero.y, s.stack]).toEqual([floorY, 'Ground/Walk']);
});

test('a current carries a floating hero', () => {
  const s = scene({ ...deep, things: [thing('current', [0, 4, 60, 16], { flow: { x: 60, y: 0 } })] }).play(
    '61',
  );
  expect(s.hero.x).toBe(startX + 60);
});

test('a current paired with an inverted one turns round while their channel is powered', () => {
  const area = [0, 4, 60, 16];
  const s = scene({
    ...deep,
    things: [
      thing('current', area, { flow: { x: -60, y: 0 }, channel: 'tide' }),
      thing('current', area, { flow: { x: 60, y: 0 }, channel: 'tide', inverted: true }),
    ],
  }).play('61');
  expect(s.hero.x).toBe(startX + 60);
  s.world.channels.latch('tide');
  expect(s.play('61').hero.x).toBe(startX + 1);
});

test('a hero who jumped in while holding block can swim up again', () => {
  const s = scene({ water: [[22, 20, 20, 9]] }).play('1 right jump', '60 right jump block', '20 down block');
  const depth = s.hero.y;
  expect([s.stack, s.play('40 up block').hero.y < depth - 20]).toEqual(['Air/Jump > Block', true]);
});

test('crouching on a platform that sinks into water splashes once', () => {
  const platform = thing('platform', [19, 17, 3, 0.5], { travel: { x: 0, y: 40 }, period: 12 });
  const s = scene({ spawn: [20, 16], water: [[0, 18, 100, 2]], things: [platform] });
  expect(s.play('360 down').count('splash')).toBe(1);
});
