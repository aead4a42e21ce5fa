import { describe, expect, it } from 'vitest';
import { builtInLevelIds, loadWithWarnings } from '#cli/level-files';
import { playReplay } from '#game/replay/play';
import { trialIds } from '#level/trials';
import { bit } from '#shared/command';
import { pictureHeight, pictureWidth, tileSize } from '#shared/units';
import { solve } from '#solver/solve';
import { routeOf } from '#support/play-route';

const verbs = ['push', 'pop', 'call'];
const announced = (world, type) => world.events.some((event) => event.type === type);
const isOn = (body, kind) => body.world.entity(body.floor)?.kind === kind;
const holdsGate = (world, body) => world.channels.powered('gate') && body?.hasWeight;

/**
 * For each trial: a moment that shows its insight, the type of object that the insight needs, and plans that
 * skip it. A plan is a list of waypoints, each a column, the row of the floor there, and a hint.
 */
const trials = {
  'trial-01': {
    insight: 'the hero stands on an echo',
    isSeen: ({ heroes: [hero] }) => isOn(hero, 'echo'),
    cheap: {
      'popping the top of a jump': [
        [13, 16, 'air push'],
        [13, 19, 'ground pop'],
      ],
    },
  },
  'trial-02': {
    insight: 'a pop takes back the lever, and the key is kept',
    isSeen: (world) =>
      announced(world, 'scopeRestore') && !world.channels.powered('vault') && world.inventory.keys === 1,
    needs: 'scope',
    cheap: {
      'popping back to the lock': [
        [27, 14, 'ground push'],
        [3, 11, 'on vault'],
        [24, 20, 'take pop'],
      ],
    },
  },
  'trial-03': {
    insight: 'an echo holds a plate ten tiles below the hero',
    isSeen: ({ heroes: [hero], registry, channels }) =>
      channels.powered('gates') && registry.called[0]?.y - hero.y >= 10 * tileSize,
    cheap: {
      'popping from the plate to the doors': [
        [15, 10, 'ground left fast push'],
        [35, 21, 'on gates pop'],
      ],
    },
  },
  'trial-04': {
    insight: 'the hero stands on one crate while its double holds the plate',
    isSeen: ({ heroes: [hero], registry, channels }) =>
      registry.crates.length === 2 && isOn(hero, 'crate') && channels.powered('gates'),
    needs: 'scope',
    cheap: {
      'popping from the plate to the doors': [
        [9, 18, 'ground do 180 right'],
        [27, 14, 'ground right fast push'],
        [11.5, 18, 'on gates pop'],
      ],
    },
  },
  'trial-05': {
    insight: 'a relay stops the hero in mid-air',
    isSeen: (world) => announced(world, 'echoRelay') && Math.abs(world.heroes[0].vy) < 60,
    needs: 'relay',
    cheap: { 'popping back into the throw': [[24, 17, 'rising push pop']] },
  },
  'trial-06': {
    insight: 'the Collector holds the plate while the hero is past the null field',
    isSeen: (world) => holdsGate(world, world.registry.enemies[0]) && world.heroes[0].x > 24 * tileSize,
    needs: 'collector',
    cheap: {
      'leaving an echo on the plate': [
        [26, 17, 'do 60 left run, 12 left run jump, 12 left run, 12, 6 push, 6 call'],
      ],
    },
  },
  'trial-07': {
    insight: "one pop both winds back the lever's time and leaves the hero at the door",
    isSeen: (world) =>
      announced(world, 'scopeRestore') && announced(world, 'echoRelay') && world.channels.powered('gate'),
    needs: 'relay',
    cheap: {
      'popping from the lever to the chute': [
        [5, 8, 'ground left fast push'],
        [33, 8, 'on gate pop'],
      ],
    },
  },
  'trial-08': {
    insight: 'the crate stands on an echo',
    isSeen: ({ registry }) => isOn(registry.crates[0], 'echo'),
    needs: 'crate',
    cheap: {
      'shoving the crate as it is': [[9, 17, 'ground do 264 right']],
      'standing on an echo': [[26, 18, 'ground still push call do 24 jump, 18']],
    },
  },
  'trial-09': {
    insight: 'a pop brings back a shot',
    isSeen: (world) => announced(world, 'scopeRestore') && world.registry.shots.length === 1,
    needs: 'scope',
    cheap: {
      'popping back and then firing': [
        [14, 10, 'ground right push'],
        [34, 21, 'on far pop do 6 fire, 6, 6 fire, 48'],
      ],
    },
  },
  'trial-10': {
    insight: "the plate's echo is called while a throw still lies under it",
    isSeen: (world) => announced(world, 'echoCall') && world.heroes[0].echoes[0]?.hero.vy < 0,
    needs: 'relay',
    cheap: {
      'banking the plate first': [
        [13, 8, 'ground still on gate push'],
        [2, 14, 'rising push'],
        [17, 19, 'ground do 168 right down, 6 call, 6, 6 call'],
      ],
    },
  },
};

/** Enough moves for the search to try jumps and wall kicks all over one screen. */
const effort = 0.03;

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
  expect(builtInLevelIds().filter((id) => id.startsWith('trial-'))).toEqual(trialIds);
  expect(Object.keys(trials)).toEqual(trialIds);
});

// routes.test.ts checks that each route finishes, with no input held for under 6 ticks.
describe.each(Object.entries(trials))('%s', (id, { insight, isSeen, needs, cheap }) => {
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

  it('is one screen, with no signs and no warnings', () => {
    expect([level.columns, level.rows]).toEqual([
      pictureWidth / tileSize,
      Math.ceil(pictureHeight / tileSize),
    ]);
    expect([level.objects.filter(({ type }) => type === 'sign'), warnings]).toEqual([[], []]);
  });

  it(`has a route for the keyboard, on which ${insight}`, () => {
    expect(route.spans.filter(({ commands }) => commands[0].aim !== null)).toEqual([]);
    expect(isEver(isSeen)).toBe(true);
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
