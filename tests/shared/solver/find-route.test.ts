import { describe, expect, it } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { playReplay } from '#game/replay/play';
import { findRoute } from '#solver/find-route';
import { levelOf, object, tmx } from '../level/sample-map';

/** Draws a room. `things` are a type, its box in tiles, and its properties. */
function room(rows, ...things) {
  const size = `width="${rows[0].length}" height="${rows.length}"`;
  const tiles = [...rows.join('')].map((tile) => '#=^~'.indexOf(tile) + 1);
  const marked = (mark) => {
    const row = rows.findIndex((line) => line.includes(mark));
    return [rows[row].indexOf(mark), row];
  };
  const all = [['spawn', marked('S')], ['exit', marked('E')], ...things];
  const objects = all.map(([type, [x, y, width = 1, height = 1], values], index) =>
    object(
      type,
      values,
      `x="${x * 16}" y="${y * 16}" width="${width * 16}" height="${height * 16}"`,
      index + 1,
    ),
  );
  const layers = `<layer ${size}><data encoding="csv">${tiles}</data></layer>`;
  return levelOf(tmx({ size, layers, base: objects.join('') }));
}

const sky = (height) => new Array(height).fill('.'.repeat(30));
const hall = [...sky(5), '.S..........................E.', '#'.repeat(30)];
const gate = ['door', [25, 0, 1, 6], { channel: 'gate' }];
const waypoint = (box, hint, order = 1) => ['waypoint', box, { hint, order }];

/** Finds a route, plays it afresh, and returns the events on the way. */
function eventsOnRoute(level, kind = 'direct') {
  const { replay, failure } = findRoute(level, kind);
  expect(failure).toBeUndefined();
  const events = [];
  const result = playReplay(level, replay, (world) => events.push(...world.events.map(({ type }) => type)));
  expect(result).toMatchObject({ outcome: 'finished', deaths: 0 });
  expect(Math.min(...replay.spans.map(({ ticks }) => ticks))).toBeGreaterThanOrEqual(6);
  return events;
}

describe('with no waypoint', () => {
  it('waits for a platform, and rides it', () => {
    const pit = [
      ...sky(5),
      '.S..........................E.',
      '####......................####',
      `####${'^'.repeat(22)}####`,
    ];
    expect(
      eventsOnRoute(room(pit, ['platform', [5, 6, 3, 0.5], { travelX: 17, period: 7, offset: 2 }])),
    ).toContain('exit');
  });

  it('kicks its way up a shaft', () => {
    const shaft = [
      '.........',
      '.........',
      '.......E.',
      ...new Array(12).fill('##....###'),
      '......###',
      '.S....###',
      '#########',
    ];
    expect(eventsOnRoute(room(shaft))).toContain('wallKick');
  });

  it('swims under a wall', () => {
    const sump = [
      '.....##.....',
      '.....##.....',
      '.S...##...E.',
      '##~~~##~~~##',
      ...new Array(3).fill('##~~~~~~~~##'),
      '############',
    ];
    expect(eventsOnRoute(room(sump))).toContain('stroke');
  });
});

describe('by its hints', () => {
  it('wins a fight unhurt', () => {
    const foes = ['duelist', 'bulwark', 'sentry'].map((type, at) => [
      type,
      [12 + at * 4, 5],
      { channel: 'gate' },
    ]);
    const events = eventsOnRoute(room(hall, gate, ...foes, waypoint([10, 2, 12, 4], 'on gate')));
    expect(events.filter((type) => type === 'enemyDeath' || type === 'hurt')).toEqual(
      new Array(3).fill('enemyDeath'),
    );
  });

  it('stands and parries when told to fight from inside a jammer', () => {
    const things = [gate, ['jammer', [0, 0, 25, 6]], ['sentry', [14, 5], { channel: 'gate' }]];
    const events = eventsOnRoute(room(hall, ...things, waypoint([3, 5], 'on gate here')));
    expect(events).toContain('parry');
    expect(events).not.toContain('holster');
  });

  it('charges a shot for an armoured target', () => {
    const target = ['switch', [18, 1], { style: 'armoured', channel: 'gate' }];
    expect(eventsOnRoute(room(hall, gate, target, waypoint([18, 1], 'On Gate')))).toContain('fireCharged');
  });

  it('finishes a jump through a timed door with an echo', () => {
    const plate = ['switch', [4, 5], { style: 'plate', channel: 'gate', seconds: 0.5 }];
    const way = [waypoint([4, 5], 'on gate pop', 2), waypoint([22, 2, 2, 2], 'air right push')];
    const events = eventsOnRoute(room(hall, gate, plate, ...way));
    expect(events.filter((type) => type.startsWith('echo'))).toEqual(['echoPush', 'echoPop']);
  });

  it('calls an echo to hold a plate', () => {
    const plate = ['switch', [4, 5], { channel: 'gate', style: 'plate' }];
    const way = [waypoint([4, 5], 'still on gate push'), waypoint([20, 5], 'ground call', 2)];
    const events = eventsOnRoute({ ...room(hall, gate, plate, ...way), moves: ['call'] });
    expect(events.filter((type) => type.startsWith('echo'))).toEqual(['echoPush', 'echoCall']);
  });

  it('carries an echo over a null field', () => {
    const way = [waypoint([3, 5], 'push'), waypoint([20, 5], 'pop', 2)];
    const events = eventsOnRoute(room(hall, ['nullfield', [10, 4, 2, 2]], ...way));
    expect(events.filter((type) => type.startsWith('echo'))).toEqual(['echoPush', 'echoPop']);
  });

  it('plays the input after "do" as it is written', () => {
    const { replay } = findRoute(room(hall, waypoint([1, 5], 'do 7 swap, 11')), 'direct');
    expect(replay.spans.slice(0, 2).map(({ ticks }) => ticks)).toEqual([7, 11]);
  });

  it('leaves cogs and restarts to the proof', () => {
    const level = room(hall, ['checkpoint', [15, 5]], ['cog', [8, 1]], waypoint([8, 1], 'cog take'));
    const notable = (kind) =>
      eventsOnRoute(level, kind).filter((type) => type === 'cog' || type === 'respawn');
    expect([notable('direct'), notable('proof')]).toEqual([[], ['cog', 'respawn']]);
  });
});

it('finds the same route every time', () => {
  const level = loadLevel('starter');
  expect(findRoute(level, 'proof').replay).toEqual(findRoute(level, 'proof').replay);
});

describe('says what went wrong:', () => {
  it('the waypoint that it could not reach, and how near it got', () => {
    const level = room(
      hall,
      gate,
      ['switch', [27, 5], { style: 'plate', channel: 'gate' }],
      waypoint([27, 5], 'ground', 30),
    );
    expect(findRoute(level, 'direct', 3000).failure.message).toMatch(
      /to waypoint 30 "ground" \(object 5, column 27, row 5\).* nearest at column 24/,
    );
  });

  it('a cog that no waypoint leads to', () => {
    expect(findRoute(room(hall, ['cog', [8, 0]]), 'proof').failure.message).toContain(
      'missed the cog at column 8, row 0',
    );
  });

  it('a puzzle that cannot be solved after a restart', () => {
    const way = [waypoint([3, 5], 'push'), waypoint([20, 5], 'pop', 2)];
    const level = room(hall, ['checkpoint', [10, 5]], ...way);
    expect(findRoute(level, 'direct').failure).toBeUndefined();
    expect(findRoute(level, 'proof', 3000).failure.message).toMatch(
      /the pop at waypoint 2 .* with 0 of 3 echoes/,
    );
  });

  it.each([
    ['puhs', 'Did you mean "push"?'],
    ['wait', '"wait" needs a name or a number'],
    ['do 3 jump', 'at least 6 ticks'],
    ['take', 'must touch one of: cog, key, pickup'],
    ['on gate', 'Nothing has the channel "gate"'],
  ])('the hint "%s"', (hint, message) => {
    expect(() => findRoute(room(hall, waypoint([8, 5], hint)), 'direct')).toThrow(message);
  });
});
