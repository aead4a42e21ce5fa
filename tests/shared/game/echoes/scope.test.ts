import { expect, test } from 'vitest';
import { World } from '#game/world/world';
import { floorY, scene, script, thing } from '#support/scene';
import { worldHash } from '#support/world-hash';

/** Columns 16 to 29, round the hero at column 20. */
const scope = thing('scope', [16, 12, 14, 10]);
const scoped = (things, areas = {}) => scene({ ...areas, things: [...things, scope] });
const all = ({ world }, kind) => world.entities.filter((entity) => entity.kind === kind);

test('a pop puts back a floor that was spent', () => {
  const s = scoped([thing('cracked', [20, 20])], { empty: [[20, 20, 1, 2]] });
  expect(s.play('1 push', '15 jump', '1 down fire', '40').thing()).toBeUndefined();
  expect([s.play('1 pop', '30').thing().gone, s.hero.y]).toEqual([false, floorY]);
});

test('two keys come from one, but never two cogs or pickups', () => {
  const s = scoped([
    thing('key', [22, 19]),
    thing('cog', [23, 19]),
    thing('pickup', [24, 19], { grants: 'dive' }),
  ]);
  s.play('1 push', '50 right', '1 pop', '50 right');
  expect([s.world.inventory.keys, s.count('cog'), s.count('pickup')]).toEqual([2, 1, 1]);
});

test('a crate moved within it goes back, and one shoved out of it is doubled', () => {
  const lefts = (s) => all(s, 'crate').map(({ left }) => left / 16);
  expect(lefts(scoped([thing('crate', [23, 18, 2, 2])]).play('1 push', '60 right', '1 pop'))).toEqual([23]);
  const s = scoped([thing('crate', [27, 18, 2, 2])]).play('1 push', '160 right', '1 pop');
  expect(lefts(s)).toEqual([expect.toSatisfy((left) => left > 30), 27]);
});

test('a defeated enemy comes back, and the door that it opened shuts', () => {
  const s = scoped([
    thing('sentry', [26, 19], { channel: 'a' }),
    thing('door', [40, 17, 1, 3], { channels: ['a'] }),
  ]);
  s.play('1 push', '1 fire', '14', '1 fire', '14', '1 fire', '40');
  expect([s.thing(), s.thing(1).openness]).toEqual([undefined, 1]);
  s.play('1 pop', '15');
  expect([s.thing().health, s.thing(1).openness, s.world.inventory.spent]).toEqual([3, 0, []]);
});

test('a timed switch has the time that it had at the push', () => {
  const s = scoped([thing('switch', [22, 19], { channel: 'a', seconds: 2 })]).play('50 right', '1 push');
  const left = s.world.channels.ticksLeft('a');
  expect(s.play('200', '1 pop').world.channels.ticksLeft('a')).toBe(left);
  expect(s.play('120').count('switchOff')).toBe(2);
});

test('a channel that something outside also powers is left alone', () => {
  const s = scoped([
    thing('switch', [17, 19], { channel: 'a' }),
    thing('switch', [32, 19], { channel: 'a' }),
  ]);
  expect(s.play('1 push', '80 right run', '1 pop').world.channels.powered('a')).toBe(true);
});

test('a door is locked again, and the pop is allowed though that door has since shut on the echo', () => {
  const locked = scoped([thing('key', [20, 19]), thing('door', [24, 17, 1, 3])]).play(
    '2',
    '1 push',
    '60 right',
    '1 pop',
    '15',
  );
  expect([locked.thing(1).openness, locked.world.inventory.keys]).toEqual([0, 1]);
  const door = thing('door', [20, 17, 1, 3], { channels: ['a'], inverted: true });
  const s = scoped([door, thing('switch', [25, 19], { channel: 'a' })]).play('1 push', '70 right', '1 pop');
  expect([s.count('echoPop'), s.thing().openness]).toEqual([1, 1]);
});

test("the hero's shot can be had back once, for its heat", () => {
  const s = scoped([]).play('1 fire', '3', '1 push', '100', '1 pop push');
  expect([s.shots.length, s.hero.heat > 20]).toEqual([1, true]);
  expect(s.play('100', '1 pop').shots).toEqual([]);
});

test('a call restores nothing, and a push made outside banks nothing', () => {
  expect(all(scoped([thing('key', [22, 19])]).play('1 push', '50 right', '1 call', '1'), 'key')).toEqual([]);
  expect(
    all(scoped([thing('key', [22, 19])]).play('60 left', '1 push', '120 right', '1 pop'), 'key'),
  ).toEqual([]);
});

test('a world with copies in it is restored whole from its snapshot', () => {
  const { world } = scoped([thing('crate', [27, 18, 2, 2])]).play(
    '1 push',
    '160 right',
    '1 pop push',
    '1 call',
  );
  const copy = new World(world.level);
  copy.restore(JSON.parse(JSON.stringify(world.snapshot())));
  for (const commands of script('150 right')) for (const each of [world, copy]) each.step(commands);
  expect(worldHash(copy)).toBe(worldHash(world));
});

test('whatever stands where a thing is put back is moved aside, unhurt', () => {
  const s = scoped([thing('crate', [22, 18, 2, 2])]).play('1 push |', '70 right |');
  const [, second] = s.world.heroes;
  second.standAt(23 * 16, floorY);
  s.play('1 pop |', '5 |');
  expect([s.thing().left, s.hero.overlaps(s.thing()), second.overlaps(s.thing()), s.world.deaths]).toEqual([
    22 * 16,
    false,
    false,
    0,
  ]);
});

test('a crate that is put back in a door that has shut gives way, and does not trap the hero', () => {
  const door = thing('door', [22, 12, 1, 8], { channels: ['a'], inverted: true });
  const things = [thing('crate', [22, 19]), door, thing('scope', [19, 17, 5, 3])];
  const s = scene({ things, spawn: [21, 19] }).play('1 push');
  s.thing().crush();
  s.world.channels.latch('a');
  s.play('20', '1 pop');
  expect([s.thing().left, s.hero.overlaps(s.thing()), s.world.deaths]).toEqual([21 * 16, false, 0]);
});
