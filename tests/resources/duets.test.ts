import { describe, expect, it } from 'vitest';
import { builtInLevelIds, loadWithWarnings } from '#cli/level-files';
import { playReplay } from '#game/replay/play';
import { duetIds } from '#level/duets';
import { pictureHeight, pictureWidth, tileSize } from '#shared/units';
import { findWayAlone } from '#solver/alone';
import { isFreshRoute } from '#solver/audit/audit';
import { echoVerbs, withoutButtons } from '#solver/audit/parts';
import { solve } from '#solver/solve';
import { puzzleAt, wayThrough } from '#solver/way-through';
import { routeOf } from '#support/play-route';

const announced = (world, type) => world.events.some((event) => event.type === type);
const partnerOf = ({ world, player }) => world.heroes[1 - player];
const isOnPartnersEcho = (body) => partnerOf(body).called.includes(body.ride);
const propsOf = ({ registry }, kind) => registry.props.filter((prop) => prop.kind === kind);
const isInADoorway = (body) => propsOf(body.world, 'door').some(({ site }) => body.overlaps(site));
const poppedInScope = (hero) =>
  announced(hero.world, 'scopeRestore') &&
  hero.world.events.some(({ type, source }) => type === 'echoPop' && source === hero.id);

const changed = (level, change) => ({ ...level, objects: level.objects.flatMap(change) });
const removing = (isRemoved) => (level) => changed(level, (object) => (isRemoved(object) ? [] : object));

/**
 * For each duet: a moment at which `hero` gains by the insight, which must come to each of the `players`.
 * `helped` is the room with all done that a partner could do with no echo, where that is anything, and
 * `last` is the player who then still has to get out.
 */
const duets = {
  'duet-01': {
    insight: "goes through a door that the partner's echo holds open",
    isSeen: (hero) => isInADoorway(hero) && partnerOf(hero).called.length > 0,
    helped: (level) =>
      changed(level, (object) =>
        object.channels ? { ...object, channels: object.channels.slice(1) } : object,
      ),
  },
  'duet-02': {
    insight: "stands on an echo that stands on another player's echo",
    isSeen: ({ ride }) => ride?.kind === 'echo' && isOnPartnersEcho(ride),
  },
  'duet-03': {
    insight: "stands on the partner's echo",
    isSeen: isOnPartnersEcho,
  },
  'duet-04': {
    insight: "passes the partner's echo in a doorway that is no longer powered",
    isSeen: (hero) =>
      partnerOf(hero).called.some((echo) => isInADoorway(echo) && hero.overlaps(echo)) &&
      !propsOf(hero.world, 'switch').some(({ on }) => on),
    // A body can hold one of the two lower doors.
    helped: removing(({ channels, left }) => channels?.includes('a') || (channels && left > 20 * tileSize)),
    last: 1,
  },
  'duet-05': {
    insight: 'is thrown above a floor as the partner puts it back',
    isSeen: (hero) => poppedInScope(partnerOf(hero)) && hero.throwSpeed > 0 && hero.y < 12 * tileSize,
    helped: removing(({ type }) => type === 'door' || type === 'cracked'),
  },
  'duet-06': {
    insight: "gets past a beam while the Collector, which came from the partner's side, holds the plate",
    isSeen: ({ world, x }) => x > 35 * tileSize && world.registry.enemies[0].hasWeight,
    players: [1],
    // Whoever holds the plate for the other is left on it.
    last: 1,
  },
  'duet-07': {
    insight: 'is through a lock as the partner shuts it again, and wins the key back',
    isSeen: (hero) => poppedInScope(partnerOf(hero)) && hero.world.inventory.keys === 1,
    // The one key can open any one lock.
    helped: removing(({ type, left }) => type === 'door' && left === 16 * tileSize),
  },
  'duet-08': {
    insight: "runs on among the beams as the partner winds back the lever's time",
    isSeen: (hero) => poppedInScope(partnerOf(hero)) && hero.vx !== 0 && hero.y > 8 * tileSize,
    // A partner's throw of the lever can double its time.
    helped: (level) =>
      changed(level, (object) =>
        object.type === 'switch' ? { ...object, seconds: 2 * object.seconds } : object,
      ),
  },
};

/** Enough moves for the search to try jumps and wall kicks all over one screen. */
const effort = 0.02;

it('every duet has a map, and a row in this table', () => {
  expect(builtInLevelIds().filter((id) => id.startsWith('duet-'))).toEqual(duetIds);
  expect(Object.keys(duets)).toEqual(duetIds);
});

describe.each(Object.entries(duets))('%s', (id, { insight, isSeen, players = [0, 1], helped, last = 0 }) => {
  const { level, warnings } = loadWithWarnings(id);
  const route = routeOf(id);
  const finishes = (replay) => playReplay(level, replay).outcome === 'finished';

  it('is one screen for two, with no signs and no warnings', () => {
    expect([level.players, level.columns * tileSize]).toEqual([2, pictureWidth]);
    expect(level.rows).toBe(Math.ceil(pictureHeight / tileSize));
    expect([level.objects.filter(({ type }) => type === 'sign'), warnings]).toEqual([[], []]);
  });

  it('is finished by two keyboards, with no input held for under 6 ticks, on the stored hash', () => {
    expect(route.hash).toBeDefined();
    expect(isFreshRoute(level, route), `Redo it with: npm run -s cli -- route ${id}`).toBe(true);
    expect(
      route.spans.filter(({ ticks, commands }) => ticks < 6 || commands.some(({ aim }) => aim !== null)),
    ).toEqual([]);
  });

  it(`has a route on which a player ${insight}`, () => {
    const seen = new Set();
    playReplay(level, route, ({ heroes }) => {
      for (const hero of heroes) if (isSeen(hero)) seen.add(hero.player);
    });
    expect([...seen]).toEqual(expect.arrayContaining(players));
  });

  it.each([0, 1])('is not finished by that route without the input or the echoes of player %i', (player) => {
    expect(finishes(withoutButtons(route, player, ~0))).toBe(false);
    expect(finishes(withoutButtons(route, player, echoVerbs))).toBe(false);
  });

  it('has a nudge, a plan, and a ghost that shows the whole route', () => {
    const puzzle = puzzleAt(level, { x: pictureWidth / 2, y: pictureHeight / 2 });
    expect([puzzle.nudge, puzzle.plan]).not.toContain('');
    expect(wayThrough(level, puzzle, [route], []).commands).toHaveLength(playReplay(level, route).ticks);
  });

  it('lets neither player reach the exit beside an idle partner', () => {
    expect(findWayAlone(level, { effort: effort / 4 })).toBeUndefined();
  }, 60_000);

  it('is not finished with no echoes, though the partner helps', () => {
    const { stuck } = solve(helped?.(level) ?? level, {
      player: last,
      without: ['push'],
      effort,
      puzzles: false,
    });
    expect(stuck?.message).toMatch(/^No way was found to the exit\./);
  }, 60_000);
});

it.each([0, 1])(
  'those searches do find the way for player %i, once the doors of a duet are gone',
  (player) => {
    const open = removing(({ type }) => type === 'door')(loadWithWarnings('duet-01').level);
    const { replay, stuck } = solve(open, { player, without: ['push'], effort, puzzles: false });
    expect([stuck, replay.spans.some(({ commands }) => commands[1 - player].held !== 0)]).toEqual([
      undefined,
      false,
    ]);
    expect(findWayAlone(open, { effort: effort / 4 }).player).toBe(0);
  },
);
