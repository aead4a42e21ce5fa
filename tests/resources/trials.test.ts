import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { builtInLevelIds, loadLevel, loadWithWarnings } from '#cli/level-files';
import { echoesSpentBy } from '#game/replay/echoes-spent';
import { playReplay } from '#game/replay/play';
import { trialIds } from '#level/trials';
import { bit } from '#shared/command';
import { versionOf } from '#shared/saves/level-version';
import { pictureHeight, pictureWidth, tileSize } from '#shared/units';
import { solve } from '#solver/solve';
import { routeOf } from '#support/play-route';
import { call } from './trials/call';
import { firstTen } from './trials/first-ten';
import { pushAndPop } from './trials/push-and-pop';
import { scopesAndRelays } from './trials/scopes-and-relays';

const verbs = ['push', 'pop', 'call'];
const trials = { ...firstTen, ...pushAndPop, ...call, ...scopesAndRelays };

/** Enough moves for the search to try jumps and wall kicks all over one screen. */
const effort = 0.01;

const ofType = (level, type) => level.objects.filter((each) => each.type === type);
const without = (level, type) => ({ ...level, objects: level.objects.filter((each) => each.type !== type) });

function withPlan(level, plan) {
  const waypoints = plan.map(([column, floor, hint], order) => ({
    type: 'waypoint',
    id: 1000 + order,
    left: column * tileSize,
    top: (floor - 1) * tileSize,
    width: tileSize,
    height: tileSize,
    order,
    hint,
  }));
  return { ...level, objects: [...without(level, 'waypoint').objects, ...waypoints] };
}

function withHeld(route, change) {
  const spans = route.spans.map(({ ticks, commands: [{ held, aim }] }) => ({
    ticks,
    commands: [{ held: change(held), aim }],
  }));
  return { ...route, spans };
}

it('every trial has a map, and a row in this table', () => {
  expect(builtInLevelIds().filter((id) => id.startsWith('trial-'))).toEqual([...trialIds].sort());
  expect(Object.keys(trials).sort()).toEqual([...trialIds].sort());
});

it('the manual lists every trial in order of play, with its name and par', () => {
  const rows = readFileSync('docs/trials.md', 'utf8').matchAll(
    /^\| (\d+) \| `(.+?)` \| (.+?) \| .+? \| (\d+) \|/gm,
  );
  expect([...rows].map(([, number, id, name, par]) => [Number(number), id, name, Number(par)])).toEqual(
    trialIds.map((id, index) => {
      const { name, par } = loadLevel(id);
      return [index + 1, id, name, par];
    }),
  );
});

it('no two trials share a name, an insight or a hint', () => {
  const texts = Object.entries(trials).flatMap(([id, { insight }]) => {
    const level = loadLevel(id);
    return [level.name, insight, ...ofType(level, 'puzzle').flatMap(({ nudge, plan }) => [nudge, plan])];
  });
  expect(texts.filter((text, index) => texts.indexOf(text) !== index)).toEqual([]);
});

it.each(['trial-02', 'trial-21', 'trial-26'])(
  'the search for shortcuts finds the exit of %s with no doors',
  (id) => {
    const open = withPlan(without(loadLevel(id), 'door'), []);
    expect(solve(open, { effort, puzzles: false }).stuck).toBeUndefined();
  },
);

// routes.test.ts checks each route's hash, and that no input is held for under 6 ticks.
describe.each(Object.entries(trials))('%s', (id, { insight, isSeen, needs, version, cheap = {} }) => {
  const { level, warnings } = loadWithWarnings(id);
  const route = routeOf(id);
  const presses = (action) => route.spans.some(({ commands }) => commands[0].held & bit[action]);
  const finishes = (replay, where = level) => playReplay(where, replay).outcome === 'finished';
  const isEver = (test) => {
    let seen = false;
    playReplay(level, route, (world) => {
      seen ||= Boolean(test(world));
    });
    return seen;
  };

  it('is one screen, with no signs, speech, cogs, checkpoints or warnings', () => {
    expect([level.columns, level.rows]).toEqual([
      pictureWidth / tileSize,
      Math.ceil(pictureHeight / tileSize),
    ]);
    expect(['sign', 'speech', 'cog', 'checkpoint'].flatMap((type) => ofType(level, type))).toEqual([]);
    expect(warnings).toEqual([]);
  });

  it('has a nudge and a plan, wherever the hero stands', () => {
    const sentences = expect.stringMatching(/^\S+ .+[.?!]$/s);
    const [width, height] = [level.columns * tileSize, level.rows * tileSize];
    expect(ofType(level, 'puzzle')).toMatchObject([
      { left: 0, top: 0, width, height, nudge: sentences, plan: sentences },
    ]);
  });

  it('is finished by keyboard at exactly par', () => {
    expect(route.spans.filter(({ commands }) => commands[0].aim !== null)).toEqual([]);
    expect(finishes(route)).toBe(true);
    expect(level.par).toBeGreaterThan(0);
    expect(echoesSpentBy(level, route)).toBe(level.par);
  });

  it(`has a route on which ${insight}`, () => {
    expect(isEver(isSeen)).toBe(true);
  });

  if (version)
    it('is still the version that records were set on', () => {
      expect(versionOf(level)).toBe(version);
    });

  it('grants no move or echo slot that its route can do without', () => {
    const leaner = [
      { ...level, echoSlots: level.echoSlots - 1 },
      ...level.moves.map((move) => ({ ...level, moves: level.moves.filter((other) => other !== move) })),
    ];
    expect(leaner.filter((each) => finishes(route, each))).toEqual([]);
  });

  it.each(verbs.filter(presses))('is not finished by that route without %s', (verb) => {
    expect(finishes(withHeld(route, (held) => held & ~bit[verb]))).toBe(false);
  });

  if (presses('call'))
    it('is not finished by that route with a pop for each call', () => {
      const popping = (held) => (held & bit.call ? (held & ~bit.call) | bit.pop : held);
      expect(finishes(withHeld(route, popping))).toBe(false);
    });

  if (needs)
    it(`is not finished by that route without the ${needs}`, () => {
      expect(finishes(route, without(level, needs))).toBe(false);
    });

  it.each([['running, jumping and kicking off walls', []], ...Object.entries(cheap)])(
    'is not finished by %s',
    (_, plan) => {
      // The plan itself must be carried out, or a slip in it would pass for a sound room.
      expect(solve(withPlan(level, plan), { effort, puzzles: false }).stuck?.message).toMatch(
        /^No way was found to the exit/,
      );
    },
    60_000,
  );
});
