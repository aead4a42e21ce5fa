import { expect, test } from 'vitest';
import { World } from '#game/world/world';
import { floorY, scene, thing } from '#support/scene';

const all = (world, kind) => world.entities.filter((entity) => entity.kind === kind);
const checkpoint = thing('checkpoint', [17, 19]);

/** The hero is in a scope whose crawler has been carried out of it, and has just been doubled. */
function doubled(properties, things = [], areas = {}) {
  const s = scene({
    ...areas,
    things: [thing('crawler', [25, 19], properties), thing('scope', [19, 12, 11, 10]), ...things],
  }).play('1 push');
  s.thing().placeAt(40 * 16, floorY);
  return s.play('1 pop');
}

test('a guard whose copy still stands is there after a retry, so that its door can still be opened', () => {
  const s = doubled({ channel: 'a' }, [checkpoint]);
  s.thing().crush();
  s.play('40 left', '1 restart');
  expect([s.count('checkpoint'), all(s.world, 'crawler').length]).toEqual([1, 1]);
  s.thing().crush();
  expect(s.world.channels.powered('a')).toBe(true);
});

test('a copy sleeps with the floor that it stands on', () => {
  const s = doubled({}, [thing('cracked', [22, 20, 7, 1])], { empty: [[22, 20, 7, 10]] });
  s.hero.standAt(90 * 16, floorY);
  s.play('120');
  expect(all(s.world, 'crawler').map(({ y }) => y)).toEqual([floorY, floorY]);
});

test('a door that a pop locks again gives back its key, once', () => {
  const things = [thing('key', [20, 19]), thing('door', [24, 17, 1, 3]), thing('scope', [16, 12, 14, 10])];
  const s = scene({ things }).play('2', '1 push', '1', '1 push', '60 right', '1 pop', '15');
  expect([s.thing(1).openness, s.world.inventory.keys]).toEqual([0, 1]);
  expect(s.play('1 pop').world.inventory.keys).toBe(1);
});

test.each(['collector', 'kettle', 'pointer', 'squib', 'stutter'])(
  'a %s that the way on may need is back after a retry, unless it was a guard',
  (type) => {
    const afterRetry = (channel) => {
      const s = scene({ things: [thing(type, [60, 19], { channel }), checkpoint] });
      s.thing().crush();
      return all(new World(s.world.level, s.play('40 left').world.savePoint), type).length;
    };
    expect([afterRetry(''), afterRetry('a')]).toEqual([1, 0]);
  },
);

test('a lit checkpoint saves a new defeat, though a pop has undone an old one', () => {
  const s = scene({
    things: [
      thing('crawler', [27, 19]),
      thing('crawler', [60, 19]),
      thing('scope', [19, 12, 11, 10]),
      checkpoint,
    ],
  }).play('1 push');
  s.thing().crush();
  s.play('40 left', '1 pop');
  s.thing(1).crush();
  expect(s.play('40 left').world.savePoint.spent).toEqual([11]);
});
