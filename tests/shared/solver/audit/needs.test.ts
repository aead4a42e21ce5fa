import { describe, expect, it } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { playReplay } from '#game/replay/play';
import { isFreshRoute } from '#solver/audit/audit';
import { findNeeds } from '#solver/audit/needs';
import { logRoute } from '#solver/audit/route-log';
import { routeOf as storedRouteOf } from '#support/play-route';
import { thing } from '#support/scene';
import { gate, levelWith, lever, routeOf } from './routes';

function needsOf(options, lines, everyPuzzle = false) {
  const [level, route] = [levelWith({ moves: ['call'], ...options }), routeOf(...lines)];
  expect(isFreshRoute(level, route)).toBe(true);
  const { verbs, trials } = findNeeds(logRoute(level, route), { effort: 0.1, everyPuzzle });
  return { verbs, trials: trials.map(({ without, result }) => `${without} ${result}`) };
}

/** A pit too wide and deep to climb out of, left of the spawn. */
const pit = { empty: [[5, 20, 12, 9]], exit: [40, 19] };
const fetch = ['1 push', '90 left run', '1 pop', '200 right run'];

describe('a level needs', () => {
  it('push, if its lever lies in a pit', () => {
    const needs = needsOf({ ...pit, things: [lever(8, 28), gate(24)] }, fetch);
    expect(needs).toEqual({ verbs: ['push'], trials: ['push blocked'] });
  });

  it('push, if its key does, however far on the door is', () => {
    const things = [thing('key', [8, 28]), thing('door', [38, 0, 1, 20])];
    expect(needsOf({ ...pit, things }, fetch).verbs).toEqual(['push']);
  });

  it('no echo, if the route used one only to save a walk', () => {
    const needs = needsOf({ exit: [40, 19], things: [lever(8), gate(24)] }, fetch);
    expect(needs).toEqual({ verbs: [], trials: ['push passed'] });
  });

  it('push, if that walk is too long for a timed door', () => {
    const things = [lever(3, 19, { seconds: 1 }), gate(24)];
    expect(needsOf({ exit: [40, 19], things }, fetch).verbs).toEqual(['push']);
  });

  it('no echo, if that door can be jumped over', () => {
    const things = [lever(3, 19, { seconds: 1 }), thing('door', [24, 18, 1, 2], { channels: ['a'] })];
    expect(needsOf({ exit: [40, 19], things }, fetch).verbs).toEqual([]);
  });

  it('not resume, if the place of a banked jump would do', () => {
    const lines = ['9 jump', ...fetch];
    const needs = needsOf({ ...pit, things: [lever(8, 28), gate(24)] }, lines);
    expect(needs).toEqual({ verbs: ['push'], trials: ['push blocked', 'resume passed'] });
  });

  it('resume, if only a banked throw gets through a hatch', () => {
    const hatch = thing('door', [19, 10, 3, 1], { channels: ['a'] });
    const cover = thing('door', [19, 18, 3, 1], { channels: ['a'], inverted: true });
    const options = {
      spawn: [18, 19],
      exit: [24, 9],
      solid: [
        [0, 10, 19],
        [22, 10, 78],
      ],
      things: [thing('spring', [20, 19], { tiles: 13 }), hatch, cover, lever(45, 19, { seconds: 1 })],
    };
    const lines = ['14 right', '6', '1 push', '10', '150 right run', '1 pop', '18', '80 right'];
    expect(needsOf(options, lines).verbs).toEqual(['push', 'resume']);
  });

  it('call, if a plate must be held from afar', () => {
    const things = [lever(20, 19, { style: 'plate' }), gate(30), gate(37)];
    const needs = needsOf({ exit: [60, 19], things }, ['1 push', '40 right run', '1 call', '300 right run']);
    expect(needs).toEqual({ verbs: ['push', 'call'], trials: ['push blocked', 'call blocked'] });
  });
});

it.each([
  ['trial-04', 'doubles a crate'],
  ['trial-08', 'gets a crate over a gap'],
])('%s needs the echo that %s, though the crate is used only later', (id) => {
  const log = logRoute(loadLevel(id), storedRouteOf(id));
  expect(findNeeds(log, { effort: 0.05 }).verbs).toContain('push');
});

it('stops at the first puzzle that needs a verb, unless asked to try them all', () => {
  const things = [lever(8, 28), gate(24), thing('key', [60, 19])];
  const lines = [
    '1 push',
    '90 left run',
    '1 pop',
    '120 right run',
    '1 push',
    '100 right run',
    '1 pop',
    '200 right run',
  ];
  const trials = (everyPuzzle) => needsOf({ ...pit, exit: [70, 19], things }, lines, everyPuzzle).trials;
  expect([trials(false), trials(true)]).toEqual([['push blocked'], ['push blocked', 'push passed']]);
});

describe('a route is fresh', () => {
  const level = levelWith({ exit: [30, 19], spikes: [[15, 19]] });
  const route = routeOf('100 right run');

  it('if it reaches the exit, on its hash if it has one', () => {
    const { hash } = playReplay(level, route);
    const hashes = [undefined, hash, '0002000000000000'];
    expect(hashes.map((each) => isFreshRoute(level, { ...route, hash: each }))).toEqual([true, true, false]);
  });

  it.each([
    ['stops short', ['10 right run']],
    ['dies on the way', ['40 left run', '60', '100 right run']],
    ['takes over half an hour', ['108000', '100 right run']],
    ['uses an assist', ['100 right run invulnerable']],
    ['has two players', ['100 right run | right']],
  ])('but not if it %s', (_, lines) => {
    expect(isFreshRoute(level, routeOf(...lines))).toBe(false);
  });
});
