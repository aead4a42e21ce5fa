/** What the campaign promises, measured along its routes. `bench campaign` has the figures that take a search. */
import { describe, expect, it } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { enemyKinds } from '#game/world/kinds';
import { World } from '#game/world/world';
import { campaignOrder, campaignParts, cogsPerLevel } from '#level/campaign';
import { command } from '#shared/command';
import { ticksPerSecond } from '#shared/units';
import { findBlindPushes } from '#solver/audit/blind-pushes';
import { logRoute } from '#solver/audit/route-log';
import { puzzleAt } from '#solver/way-through';
import { routeOf } from '#support/play-route';
import { mostUnlitRock } from '#support/unlit-rock';

const logs = campaignOrder.map((id) => logRoute(loadLevel(id), routeOf(id)));
const ordinaryIds = campaignParts.flatMap(({ levels }) => levels);
const ordinary = logs.filter(({ level }) => ordinaryIds.includes(level.id));
const ofType = ({ objects }, type) => objects.filter((object) => object.type === type);
const spentIn = (some) => some.flatMap(({ echoes }) => echoes.filter(({ spent }) => spent));

it('has 24 levels, whose routes add up to 35 minutes', () => {
  expect(logs).toHaveLength(24);
  const ticks = logs.reduce((sum, { commands }) => sum + commands.length, 0);
  expect(ticks / ticksPerSecond / 60).toBeGreaterThanOrEqual(35);
});

it('has an echo spent in its first half minute', () => {
  expect(spentIn(logs)[0].spent.tick / ticksPerSecond).toBeLessThan(30);
});

it('resumes a move with, or calls, 60% of the echoes spent outside boss fights, with 50 calls', () => {
  const spent = spentIn(ordinary);
  const isCalled = ({ spent }) => spent.by === 'call';
  expect(spent.filter((echo) => isCalled(echo) || echo.banksMove).length / spent.length).toBeGreaterThan(0.6);
  expect(spent.filter(isCalled).length).toBeGreaterThanOrEqual(50);
});

it('asks for at most one blind push in twenty', () => {
  expect(logs.flatMap(findBlindPushes).length * 20).toBeLessThanOrEqual(
    logs.flatMap(({ echoes }) => echoes).length,
  );
});

it('brings a new enemy at least every second level, until all have been met', () => {
  const firsts = enemyKinds.map(({ type }) =>
    ordinary.findIndex(({ level }) => ofType(level, type).length > 0),
  );
  expect(
    enemyKinds.filter((_, index) => firsts[index] === -1).map(({ type }) => type),
    'not in the campaign',
  ).toEqual([]);
  expect(ordinary.filter((_, index) => !firsts.includes(index) && !firsts.includes(index - 1))).toEqual([]);
});

it('starts no level with a move or an echo slot that an earlier one has not granted', () => {
  const moves = new Set(logs[0].level.moves);
  let { echoSlots } = logs[0].level;
  for (const { level } of logs) {
    expect(
      level.moves.filter((move) => !moves.has(move)),
      level.id,
    ).toEqual([]);
    expect(level.echoSlots, level.id).toBeLessThanOrEqual(echoSlots);
    for (const { grants } of ofType(level, 'pickup')) {
      if (grants === 'echo') echoSlots++;
      else moves.add(grants);
    }
  }
});

describe.each(logs.map((log) => [log.level.id, log]))('%s', (id, log) => {
  const { level } = log;

  it('hides three cogs, unless it belongs to a boss', () => {
    expect(ofType(level, 'cog')).toHaveLength(ordinaryIds.includes(id) ? cogsPerLevel : 0);
  });

  it('spends echoes, and has both hints wherever it does', () => {
    const spent = spentIn([log]);
    const hasHints = (place) => puzzleAt(level, place)?.nudge && puzzleAt(level, place).plan;
    expect(spent.length).toBeGreaterThan(0);
    expect(
      spent
        .filter(({ place, spent }) => !hasHints(place) && !hasHints(spent.place))
        .map(({ place }) => place),
    ).toEqual([]);
  });

  it('has a picture that no other level has', () => {
    const picturesIn = (each) => ofType(each, 'scenery').map(({ picture }) => picture);
    const others = logs.filter((other) => other !== log).flatMap((other) => picturesIn(other.level));
    expect(picturesIn(level).filter((picture) => !others.includes(picture))).not.toEqual([]);
  });

  it('never fills over a third of the picture with unlit rock', () => {
    const { share, column, row } = mostUnlitRock(log);
    expect(share, `At column ${column}, row ${row}`).toBeLessThanOrEqual(1 / 3);
  });

  it('is not finished by holding right and jump', () => {
    for (const pace of [[], ['run']]) {
      const [jumping, between] = [command('right', 'jump', ...pace), command('right', ...pace)];
      const world = new World(level);
      // Time to walk its length, and half as long again.
      for (let tick = 0; tick < level.columns * 13; tick++) world.step([tick % 32 < 28 ? jumping : between]);
      expect(world.finished).toBe(false);
    }
  });
});
