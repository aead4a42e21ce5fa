import { expect, test } from 'vitest';
import { twins } from '#game/enemies/twins';
import { cheapAnswers, guardRoom, isOpen } from '#support/guard-room';
import { thing } from '#support/scene';

const pair = [
  ['twins', 26],
  ['twins', 34],
];

test('a twin that is felled is mended within half a second', () => {
  const s = guardRoom(...pair)
    .play('1 fire')
    .until(({ log }) => log.at(-1).events.includes('twinDown'));
  expect(s.thing().health).toBe(1);
  expect(s.thaw().play('30').thing().health).toBe(2);
});

test('each turns its mirror to the other, so one charged shot cannot fell both', () => {
  const s = guardRoom(...pair).play('60 fire invulnerable', '60 invulnerable');
  expect([s.thing(0).facing, s.thing(1).facing, s.count('deflect') > 0, isOpen(s)]).toEqual([
    -1,
    1,
    true,
    false,
  ]);
});

test('whoever stands between them is shocked, guard or no guard', () => {
  const s = guardRoom(['twins', 16], ['twins', 24]).play('60 block');
  expect([s.tickOf('hurt') - s.tickOf('windUpUnblockable') >= 24, s.hero.health]).toEqual([true, 4]);
});

/** Banks a charge at the left twin, and goes round to face the right one. */
const surround = () =>
  guardRoom(...pair)
    .play('60 fire invulnerable', '1 fire push invulnerable')
    .until(({ hero }) => hero.x > 39 * 16, 'right run invulnerable')
    .play('40 invulnerable', '1 left invulnerable');

test('a called charge at one and a shot at the other fell both', () => {
  expect(isOpen(surround().play('1 call fire invulnerable', '40 invulnerable'))).toBe(true);
});

test('the same two shots, over half a second apart, do not', () => {
  const s = surround().play(
    '1 call invulnerable',
    '45 invulnerable',
    '1 fire invulnerable',
    '40 invulnerable',
  );
  expect(isOpen(s)).toBe(false);
});

test('a twin that a scope has copied still has its partner', () => {
  const s = guardRoom(...pair);
  const snapshot = s.thing(1).snapshot();
  s.thing(1).remove();
  const copy = s.world.registry.putBack({ ...snapshot, id: s.world.registry.nextId() });
  s.world.registry.relist();
  s.play('1');
  expect([s.thing(0).partner === copy, copy.partner === s.thing(0)]).toEqual([true, true]);
});

test('a twin with no partner is a fault in the map', () => {
  const faults = (...columns) => {
    const objects = columns.map(([column, channel = ''], id) => ({
      ...thing('twins', [column, 19], { channel }),
      id,
    }));
    return objects.filter((twin) => twins.check(twin, objects)).map(({ id }) => id);
  };
  expect(faults([1])).toEqual([0]);
  expect(faults([1], [5], [12])).toEqual([2]);
  expect(faults([1], [5], [20], [26])).toEqual([]);
  expect(faults([1, 'a'], [5, 'b'], [7, 'a'], [12, 'b'])).toEqual([]);
});

test.each(cheapAnswers)('%s does not beat twins', (_, play) => {
  expect(isOpen(play(guardRoom(...pair)))).toBe(false);
});
