import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { MapChecker } from '#editing/check-map';
import { readMap } from '#editing/read-map';
import { parseReplay } from '#game/replay/parse';
import { ticksOf } from '#game/replay/replay';
import { bossKinds, kinds } from '#game/world/kinds';
import { World } from '#game/world/world';
import { Bout, bout, lastPhaseOf } from '#support/bout';

/** The props round the boss that a channel can change, as they are now. */
const lookOf = ({ world, boss }) =>
  world.entities
    .filter(
      ({ spec, x }) => spec && !('facing' in spec) && x > boss.arena.left - 64 && x < boss.arena.right + 64,
    )
    .filter(({ spec }) => spec.channel || spec.channels)
    .map(({ kind, height, width, flowing, working, ticks }) => [
      kind,
      height,
      width,
      flowing,
      working,
      ticks > 0,
    ]);

const poweredIn = ({ world, boss }) => boss.spec.channels.filter((name) => world.channels.powered(name));

describe.each(bossKinds.map(({ type }) => type))('the %s', (kind) => {
  test('makes a harmless entrance once, and not again after a retry', () => {
    const fight = new Bout(kind).standAt(150);
    const { entrance } = fight.boss.spec.staging;
    fight.until(({ boss }) => boss.brain.isIn('Waking'));
    expect(fight.log.length).toBeGreaterThan(120);
    expect([fight.count('hurt'), fight.world.savePoint.latched]).toEqual([0, [entrance]]);
    fight.play('1 restart').standAt(150).play('20');
    expect(fight.boss.brain.state).toBe('Waking');
  });

  test('has a different arena in each phase, and the first one again after a retry', () => {
    const first = lookOf(new Bout(kind));
    const fight = bout(kind);
    const looks = [lookOf(fight)];
    for (let phase = 1; phase <= lastPhaseOf(kind); phase++) {
      fight.boss.health = fight.boss.phaseHealth;
      looks.push(lookOf(fight.play('200 invulnerable')));
    }
    expect(new Set(looks.map(String)).size).toBe(looks.length);
    expect(lookOf(fight.play('1 restart', '20'))).toEqual(first);
  });

  test('starts a retry from its checkpoint, even in a game that was closed meanwhile', () => {
    const fight = bout(kind, 2);
    const { health } = fight.boss;
    fight.boss.health--;
    fight.world = new World(fight.world.level, JSON.parse(JSON.stringify(fight.world.savePoint)));
    [fight.hero] = fight.world.heroes;
    const { boss } = fight.standAt(150).play('30');
    expect([boss.phase, boss.health]).toEqual([2, health]);
  });
});

test('a phase powers its channels only while it lasts, and no checkpoint saves them', () => {
  const fight = bout('recursor', 2);
  const { world, boss } = fight;
  expect(poweredIn(fight)).toEqual(['mirror met', 'static', 'side relays']);
  expect(world.inventory.savePointAt(0).latched).not.toContain('static');
  boss.health = boss.phaseHealth;
  expect(poweredIn(fight.play('30'))).toEqual(['mirror met', 'static', 'tall relay']);
  boss.health = 0;
  expect(poweredIn(fight.play('30'))).toEqual(['mirror met', 'none']);
  expect(poweredIn({ world: fight.play('200').world, boss })).toEqual(['mirror', 'mirror met', 'none']);
});

test('a relay with a channel works only while that is powered', () => {
  const popsInPlace = (phase) => {
    const fight = bout('recursor', phase).standAt(40).play('1 push').standAt(152).play('1 pop');
    return fight.count('echoRelay') === 1;
  };
  expect([1, 2].map(popsInPlace)).toEqual([false, true]);
});

test.each(['forgemaster', 'leviathan', 'recursor'])(
  'a format 1 map with the %s is still won by the run that was recorded on it',
  (kind) => {
    const path = `tests/fixtures/bosses/${kind}`;
    const world = new World(loadLevel(`${path}.tmx`));
    for (const commands of ticksOf(parseReplay(readFileSync(`${path}.replay`, 'utf8')).spans))
      world.step(commands);
    expect([world.finished, world.deaths]).toEqual([true, 0]);
  },
);

describe('the check of a map', () => {
  /** What it says of a map, with some of its own properties and its boss's changed, and some types taken out. */
  function problemsOf(path, { map: own = {}, boss = {}, without = [] }) {
    const { map } = readMap(path, (file) => (file === path ? readFileSync(file, 'utf8') : undefined), kinds);
    const isBoss = ({ type }) => bossKinds.some((kind) => kind.type === type);
    const objects = map.objects
      .filter(({ type }) => !without.includes(type))
      .map((each) => (isBoss(each) ? { ...each, properties: { ...each.properties, ...boss } } : each));
    const changed = { ...map, objects, properties: { ...map.properties, ...own } };
    return new MapChecker(kinds)
      .check('map', changed)
      .problems.map(({ severity, what }) => `${severity}: ${what}`);
  }
  const level = (zone) => `resources/levels/${zone}-boss.tmx`;
  const older = (kind) => `tests/fixtures/bosses/${kind}.tmx`;

  test.each([
    [
      level('foundry'),
      { map: { echoSlots: '0' } },
      'warning: Its phase 2 calls for 1 echo slot, and the hero has 0.',
    ],
    [
      level('cistern'),
      { map: { moves: 'fire, charge, dive' } },
      'warning: Its phase 3 calls for the move call, which the hero never has.',
    ],
    [
      level('archive'),
      { without: ['scope'] },
      'warning: Its phase 1 calls for a scope, and the level has none.',
    ],
    [
      level('overflow'),
      { map: { echoSlots: '2' } },
      'warning: Its phase 4 calls for 3 echo slots, and the hero has 2.',
    ],
    [
      level('overflow'),
      { without: ['relay'] },
      'warning: Its phase 4 calls for a relay, and the level has none.',
    ],
    [level('foundry'), { boss: { phases: '2' } }, 'problem: It names phase 3, and fights only 2.'],
    [
      older('forgemaster'),
      { boss: { phases: '3' } },
      'problem: A forgemaster with these properties needs level format 3.',
    ],
  ])('finds the fault in %s with %j', (path, change, expected) => {
    expect(problemsOf(path, change)).toEqual([expected]);
  });

  test('asks nothing for phases that the map leaves out', () => {
    expect(['leviathan', 'recursor'].flatMap((kind) => problemsOf(older(kind), {}))).toEqual([]);
  });
});
