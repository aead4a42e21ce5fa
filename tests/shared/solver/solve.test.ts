import { describe, expect, it } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { playReplay } from '#game/replay/play';
import { solve } from '#solver/solve';
import { gate, hall, room, sky, waypoint } from './rooms';

/** Finds a route, plays it afresh, and returns the events on the way. */
function eventsOnRoute(level, kind = 'direct') {
  const { replay, stuck } = solve(level, { kind, puzzles: false });
  expect(stuck).toBeUndefined();
  const events = [];
  const result = playReplay(level, replay, (world) => events.push(...world.events.map(({ type }) => type)));
  expect(result).toMatchObject({ outcome: 'finished', deaths: 0 });
  expect(Math.min(...replay.spans.map(({ ticks }) => ticks))).toBeGreaterThanOrEqual(6);
  expect(replay.spans.filter(({ commands }) => commands[0].aim !== null)).toEqual([]);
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

  it('waits for a flood to lift it', () => {
    const well = [...sky(2), `${'.'.repeat(28)}E.`, `${'.'.repeat(20)}${'='.repeat(10)}`, ...sky(10)];
    const floor = [`${'.'.repeat(12)}S${'.'.repeat(17)}`, '#'.repeat(30)];
    const flood = ['flood', [0, 14, 30, 1], { travelY: -11, channel: 'a' }];
    const trigger = ['trigger', [14, 10, 1, 5], { channel: 'a' }];
    expect(eventsOnRoute(room([...well, ...floor], flood, trigger))).toContain('floodStart');
  });

  it('keeps ahead of a surge, and gets past a saw', () => {
    const run = [...sky(5), '....S.......................E.', '############...###############'];
    const surge = ['surge', [0, 0, 1, 6], { travelX: 28, speed: 8 }];
    expect(eventsOnRoute(room(run, surge, ['saw', [20, 4, 2, 2], { travelY: -3 }]))).toContain('surge');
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
    const { replay } = solve(room(hall, waypoint([1, 5], 'do 7 swap, 11')));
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
  expect(solve(level, { kind: 'proof' }).replay).toEqual(solve(level, { kind: 'proof' }).replay);
});

describe('says what went wrong:', () => {
  it('the waypoint that it could not reach, and how near it got', () => {
    const level = room(
      hall,
      gate,
      ['switch', [27, 5], { style: 'plate', channel: 'gate' }],
      waypoint([27, 5], 'ground', 30),
    );
    expect(solve(level, { kind: 'direct', effort: 0.02, puzzles: false }).stuck.message).toMatch(
      /to waypoint 30 "ground" \(object 5, column 27, row 5\).* nearest at column 24/,
    );
  });

  it('that rock walls the exit off, after only a short search', () => {
    const shares = [];
    const level = room(hall.map((row) => `${row.slice(0, 8)}#${row.slice(9)}`));
    const { stuck } = solve(level, { onProgress: ({ share }) => shares.push(share) });
    expect(stuck.message).toMatch(/the exit: rock walls it off.* nearest at column 7/);
    expect(shares.length).toBeLessThan(3);
  });

  it('that a hub has no exit', () => {
    const level = room(hall);
    const objects = level.objects.filter(({ type }) => type !== 'exit');
    expect(() => solve({ ...level, objects })).toThrow('A hub has no exit');
  });

  it('a cog that no waypoint leads to', () => {
    expect(
      solve(room(hall, ['cog', [8, 0]], waypoint([4, 5], 'ground')), { kind: 'proof' }).stuck.message,
    ).toContain('missed the cog at column 8, row 0');
  });

  it('a puzzle that cannot be solved after a restart', () => {
    const way = [waypoint([3, 5], 'push'), waypoint([20, 5], 'pop', 2)];
    const level = room(hall, ['checkpoint', [10, 5]], ...way);
    expect(solve(level).stuck).toBeUndefined();
    expect(solve(level, { kind: 'proof', effort: 0.02, puzzles: false }).stuck.message).toMatch(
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
    expect(() => solve(room(hall, waypoint([8, 5], hint)))).toThrow(message);
  });
});
