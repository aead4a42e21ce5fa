/** Nothing may depend on being slow or thick. */
import { describe, expect, test } from 'vitest';
import { touchesHurtbox } from '#game/combat/hurtbox';
import { Shot } from '#game/combat/shot';
import { tuning } from '#game/tuning';
import { floorY, scene, startX, thing } from '#support/scene';

const range = (count) => Array.from({ length: count }, (_, index) => index);
/** An object placed in pixels. */
const box = (type, left, top, width, height, more = {}) =>
  thing(type, [0, 0], { left, top, width, height, ...more });
const door = (left, width) => box('door', left, 0, width, floorY, { channels: ['shut'] });

describe('a fast solid', () => {
  test.each([1, 0.5, 0.25])('crushes the hero wherever it stands, with a period of %f s', (period) => {
    for (const column of [20, 21, 22, 23, 24]) {
      const crusher = thing('crusher', [14, 18, 2, 2], { travel: { x: 192, y: 0 }, period });
      const s = scene({ spawn: [column, 19], solid: [[28, 10, 1, 10]], things: [crusher] });
      expect(s.play(`${period * 40}`).world.deaths).toBe(1);
    }
  });

  test('picks up a hero whom it rises under', () => {
    const lift = thing('platform', [19, 28, 3, 0.5], { travel: { x: 0, y: -400 }, period: 0.25 });
    for (const row of [10, 11, 12, 13, 14, 15]) {
      const s = scene({ spawn: [20, row], things: [lift] }).play('7');
      expect(s.hero.y).toBe(s.thing().top);
    }
  });

  const ferried = (left, passed) => {
    const ferry = thing('platform', [19, 10, 3, 0.5], { travel: { x: 480, y: 0 }, period: 0.5 });
    return scene({ spawn: [20, 9], things: [ferry, passed(540 + left)] });
  };

  test.each([
    ['a laser', (left) => box('laser', left, 100, 4, 60), 'death'],
    ['a cog', (left) => box('cog', left, 140, 16, 16), 'cog'],
    ['a lever', (left) => box('switch', left, 140, 16, 16, { channel: 'a' }), 'switchOn'],
    [
      'a plate',
      (left) => box('switch', left, 144, 16, 16, { style: 'plate', channel: 'a', seconds: 2 }),
      'switchOn',
    ],
    ['a wisp', (left) => box('wisp', left, 140, 16, 16), 'hurt'],
    ['a null field', (left) => box('nullfield', left, 100, 4, 60), 'echoErased'],
  ])('cannot carry the hero through %s unnoticed', (_, passed, event) => {
    for (const left of range(10))
      expect(
        ferried(left * 5, passed)
          .play('1 push', '14')
          .count(event),
      ).toBe(1);
  });
});

describe('a fast hero', () => {
  const thrown = (passed, ...first) =>
    scene({ spawn: [18, 19], things: [thing('spring', [20, 19], { tiles: 40 }), passed] })
      .play('1', ...first)
      .until((s) => s.count('spring') > 0, `right ${first.length > 0 ? 'fire' : ''}`);

  test('is not thrown through a flat laser by a spring and a current', () => {
    for (const top of range(12)) {
      const updraught = thing('current', [19, 0, 3, 20], { flow: { x: 0, y: -640 } });
      const things = [
        thing('spring', [20, 19], { tiles: 40 }),
        updraught,
        box('laser', 300, 100 + 3 * top, 60, 4),
      ];
      expect(scene({ things }).play('12').world.deaths).toBe(1);
    }
  });

  test('loses a charge to a thin jammer', () => {
    for (const top of range(6)) {
      const s = thrown(box('jammer', 300, 100 + 4 * top, 90, 4), '60 fire').play('14 fire');
      expect(s.hero.gear.state).not.toBe('Charged');
    }
  });

  test('loses an echo to a thin null field in a Dive', () => {
    for (const top of range(10)) {
      const s = scene({ spawn: [20, 5], things: [box('nullfield', 300, 200 + top, 60, 4)] });
      expect(s.play('1 push', '1 down fire', '30').hero.echoes).toEqual([]);
    }
  });

  test('breaks a cracked floor with a Dive that a current speeds up', () => {
    for (const top of range(20)) {
      const downdraught = thing('current', [19, 0, 3, 20], { flow: { x: 0, y: 640 } });
      const s = scene({ spawn: [20, 5], things: [downdraught, box('cracked', 300, 200 + top, 60, 4)] });
      expect(s.play('1 down fire', '20').count('floorBreak')).toBe(1);
    }
  });
});

test('a blow that passes the hero within one tick touches it', () => {
  const { hero } = scene().play('1');
  expect(touchesHurtbox(hero, startX + 30, floorY, 8, 8, 90, 0)).toBe(true);
  expect(touchesHurtbox(hero, startX + 30, floorY, 8, 8, 10, 0)).toBe(false);
  expect(touchesHurtbox(hero, startX + 30, floorY - 40, 8, 8, 90, 0)).toBe(false);
});

describe.each([1, 2, 4, 8])('a shut door %i px thick', (width) => {
  const behind = (left, type, more) => box(type, left + width, floorY - 20, 16, 16, more);

  test.each([
    ['shot', ['1 fire', '30']],
    ['charged shot', ['2 right', '60 fire', '30']],
    ['slash', ['1 swap', '30 right', '1 fire', '20']],
  ])('stops a %s', (_, lines) => {
    for (const left of range(10).map((step) => 360 + step)) {
      const things = [door(left, width), behind(left, 'switch', { channel: 'a' })];
      expect(
        scene({ things })
          .play(...lines)
          .count('switchOn'),
      ).toBe(0);
      expect(
        scene({ things: things.slice(1) })
          .play(...lines)
          .count('switchOn'),
      ).toBe(1);
    }
  });

  test('stops a Dive, be it beside the hero or under it', () => {
    const crawlers = (left, top) => box('crawler', left, top, 16, 16);
    const beside = scene({ spawn: [20, 14], things: [door(335, width), crawlers(335 + width, floorY - 16)] });
    const trapdoor = box('door', 280, floorY - 12 - width, 96, width, { channels: ['shut'] });
    const under = scene({ spawn: [20, 14], things: [trapdoor, crawlers(320, floorY - 16)] });
    for (const s of [beside, under]) expect(s.play('1 down fire', '20').count('enemyHit')).toBe(0);
  });

  test("stops an enemy's shot", () => {
    for (const from of range(10)) {
      const s = scene({ things: [door(335, width)] });
      Shot.fire(s.thing(), 'hostile', tuning.chargedShot, 400 + from, floorY - 12, -1, 0);
      expect(s.play('20').hero.health).toBe(tuning.health);
    }
  });

  test('hides the hero from an enemy, and stops its blade', () => {
    for (const left of range(8).map((step) => 336 + step)) {
      const s = scene({ things: [door(left, width), box('duelist', 352, floorY - 32, 16, 32)] });
      expect([s.play('200').count('windUp'), s.hero.health]).toEqual([0, tuning.health]);
    }
  });
});
