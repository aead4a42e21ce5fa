import { describe, expect, it } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { playReplay } from '#game/replay/play';
import { bit } from '#shared/command';
import { tileSize } from '#shared/units';
import { solve } from '#solver/solve';
import { puzzleRooms } from './puzzle-rooms';
import { gate, hall, room, sky, waypoint } from './rooms';

const timeout = 60_000;
const effort = 0.1;

function unmarked(id) {
  const level = loadLevel(id);
  return { ...level, objects: level.objects.filter(({ type }) => type !== 'waypoint') };
}

/** Solves a level, plays the route afresh, and returns the events on the way. */
function eventsOnRoute(level, options = {}) {
  const { replay, stuck } = solve(level, { effort, ...options });
  expect(stuck).toBeUndefined();
  const events = [];
  const result = playReplay(level, replay, (world) => events.push(...world.events.map(({ type }) => type)));
  expect(result).toMatchObject({ outcome: 'finished', deaths: 0 });
  expect(replay.spans.filter(({ ticks, commands }) => ticks < 6 || commands[0].aim !== null)).toEqual([]);
  return events;
}

const pitRoom = puzzleRooms['a lever at the foot of a pit'].level;

describe('with no waypoints it solves', { timeout }, () => {
  it.each(Object.entries(puzzleRooms))('%s', (_, { level, shows }) => {
    expect(eventsOnRoute(level)).toEqual(expect.arrayContaining(shows));
  });

  it.each(['trial-01', 'trial-05'])('%s', (id) => {
    expect(eventsOnRoute(unmarked(id))).toContain('echoPush');
  });

  it('the starter, with its cog and its checkpoint', () => {
    expect(eventsOnRoute(unmarked('starter'), { kind: 'proof' })).toEqual(
      expect.arrayContaining(['cog', 'respawn']),
    );
  });
});

it('takes the wandering and the idle echoes out of a route, in the same way each time', { timeout }, () => {
  expect(eventsOnRoute(pitRoom).filter((type) => type.startsWith('echo'))).toEqual(['echoPush', 'echoPop']);
  const { replay } = solve(pitRoom, { effort });
  expect(playReplay(pitRoom, replay).ticks).toBeLessThan(7 * 60);
  expect(solve(pitRoom, { effort }).replay).toEqual(replay);
});

it('works out a puzzle that lies between two waypoints', { timeout }, () => {
  const level = room(hall, gate, ['switch', [8, 1], { channel: 'gate' }], waypoint([27, 5], 'ground'));
  expect(solve(level, { effort: 0.02, puzzles: false }).stuck?.message).toContain('to waypoint 1');
  expect(eventsOnRoute(level, { effort: 0.02 })).toContain('switchOn');
});

describe('without', { timeout }, () => {
  it.each([
    ['push', 'trial-05'],
    ['call', 'trial-01'],
    ['resume', 'trial-10'],
  ])('%s, it is stuck in %s, whose waypoints use that', (ability, id) => {
    expect(solve(loadLevel(id), { without: [ability], effort: 0.02 }).stuck).toBeDefined();
  });

  it('resume, a pop still brings the hero back', () => {
    expect(solve(pitRoom, { without: ['resume'], effort }).stuck).toBeUndefined();
  });

  it('push, it leaves waypoints that lead into a trap, and presses no verb that a script holds', () => {
    const trap = [
      ...sky(5),
      '.S..........................E.',
      '#####...######################',
      ...sky(7),
      '#'.repeat(30),
    ];
    const level = room(trap, waypoint([3, 5], 'ground do 6 push'), waypoint([6, 13], 'ground pop', 2));
    const { replay, stuck } = solve(level, { without: ['push'], effort: 0.02 });
    expect([stuck, playReplay(level, replay).outcome]).toEqual([undefined, 'finished']);
    expect(replay.spans.filter(({ commands }) => commands[0].held & (bit.push | bit.pop))).toEqual([]);
  });
});

describe('when there is no way', { timeout }, () => {
  const columnOf = ({ x }) => Math.floor(x / tileSize);
  const walled = room(hall.map((row) => `${row.slice(0, 20)}#${row.slice(21)}`));
  const gap = room([...hall.slice(0, -1), `########${'.'.repeat(19)}###`, `########${'^'.repeat(19)}###`]);

  it('it is stuck at the wall, and its replay leads there', () => {
    const { replay, stuck } = solve(walled, { effort: 0.01 });
    expect(stuck.message).toContain('nearest at column 19');
    let place = {};
    playReplay(walled, replay, ({ heroes: [{ x, y }] }) => {
      place = { x, y };
    });
    expect(place).toEqual(stuck.place);
  });

  it('it is stuck at the edge of a gap, and not in it', () => {
    const { place } = solve({ ...gap, moves: [] }, { effort: 0.01 }).stuck;
    expect([Math.abs(columnOf(place) - 7.5), place.y]).toEqual([0.5, 6 * tileSize]);
  });

  it('it gives up early in a sealed cell', () => {
    const cell = { ...room(['######', '#.#..#', '#S#E.#', '######']), moves: [], echoSlots: 0 };
    let last = 0;
    const onProgress = ({ share }) => {
      last = share;
    };
    expect([solve(cell, { onProgress }).stuck !== undefined, last < 0.1]).toEqual([true, true]);
  });

  it('its progress rises, and tells how far it has got', () => {
    const reports = [];
    const { stuck } = solve(
      { ...gap, moves: [] },
      { effort: 0.02, onProgress: (report) => reports.push(report) },
    );
    const shares = reports.map(({ share }) => share);
    expect(shares).toEqual(shares.toSorted((one, other) => one - other));
    expect([shares.at(-1) > 0.7, shares.at(-1) <= 1, columnOf(reports.at(-1).place)]).toEqual([
      true,
      true,
      columnOf(stuck.place),
    ]);
  });
});
