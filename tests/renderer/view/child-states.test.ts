/** Giving any state of the hero children changes nothing, in the rules or in the picture. */
import { expect, onTestFinished, test } from 'vitest';
import { gearChart } from '#game/hero/gear-chart';
import { movesChart } from '#game/hero/moves-chart';
import { World } from '#game/world/world';
import { Chart, go } from '#state';
import { masher, seeded } from '#support/masher';
import { room, script, thing } from '#support/scene';
import { Stage } from '#view/stage';
import { recordingPainter } from './cast/harness';

const level = room({
  solid: [
    [12, 4, 1, 16],
    [38, 0, 1, 20],
  ],
  water: [[31, 14, 7, 6]],
  things: [thing('sentry', [14, 19]), thing('jammer', [28, 16, 1, 4])],
});

const tour = script(
  ...[
    '5 left',
    '58',
    '40 block wide-parry',
    '10 right',
    '1 jump',
    '40',
    '10 right run',
    '3 left run',
    '10 left run',
    '3 left run down push',
  ],
  ...['1 left run down dodge', '30 down', '10 down right', '80 down', '5 jump', '1 push jump', '1 down fire'],
  ...[
    '20',
    '1 pop',
    '50',
    '20 fire',
    '1 fire push',
    '40 fire',
    '1 fire push',
    '20',
    '1 pop',
    '30',
    '1 pop',
    '50',
  ],
  ...Array(8).fill(['1 fire', '10']).flat(),
  ...['90', '1 swap', '1 fire', '20', '1 swap', '60 left run', '20 left jump', '30 left', '200 right run'],
  ...[
    '30',
    '40 up',
    '1 jump',
    '1 up block',
    '40 block',
    '200 left run',
    '1 restart',
    '40',
    '30 block',
    '600',
  ],
);
const nextMash = masher(seeded(7));
const scenes = [
  [level, [...tour, ...Array.from({ length: 400 }, () => [nextMash()])]],
  [
    room({ things: [thing('crate', [22, 18, 2, 2])] }),
    script('40 right', '1 right push', '20 left', '1 call', '80'),
  ],
  [room({ spikes: [[23, 19, 3]] }), script('90 right safe-floor')],
];

/** What happened and what was drawn on each tick, and the states that were passed through. */
function play() {
  const visited = new Set();
  return { ticks: scenes.flatMap(([place, input]) => playScene(place, input, visited)), visited };
}

function playScene(place, input, visited) {
  const world = new World(place);
  const stage = new Stage(world);
  const [hero] = world.heroes;
  return input.map((commands) => {
    world.step(commands);
    stage.afterStep();
    for (const { top } of [hero.moves, hero.gear]) for (const { name } of top.lineage) visited.add(name);
    const painter = recordingPainter();
    stage.cast.draw(painter, world, 1);
    const drawn = painter.sprites.map(({ sprite, x, y }) => `${idOf(sprite)}@${x},${y}`);
    const { x, y, height, facing, health, posture, heat } = hero;
    const events = world.events.map(({ type }) => type);
    return JSON.stringify([
      x,
      y,
      height,
      facing,
      health,
      posture,
      heat,
      events,
      stage.cameraPosition(1),
      drawn,
    ]);
  });
}

const ids = new Map();
const idOf = (sprite) => ids.get(sprite) ?? ids.set(sprite, ids.size).get(sprite);

/** Each state that holds others gets a child that holds them. Each other gets two, which take turns. */
function withChildren({ definition }) {
  const states = Object.entries(definition.states).flatMap(([name, { parent, initial, ...state }]) => {
    const [first, second] = [`${name}First`, `${name}Second`];
    const itself = [name, { ...state, ...(parent && { parent: `${parent}First` }), initial: first }];
    if (initial) return [itself, [first, { parent: name, initial }]];
    return [
      itself,
      [first, { parent: name, after: [2, go(second)] }],
      [second, { parent: name, after: [3, go(first)] }],
    ];
  });
  return new Chart({ ...definition, states: Object.fromEntries(states) });
}

const usual = play();

test.each([movesChart, gearChart])('with children in every state of $name', (chart) => {
  const original = { ...chart };
  onTestFinished(() => void Object.assign(chart, original));
  Object.assign(chart, withChildren(chart));
  const { ticks, visited } = play();
  expect(original.states.filter(({ name }) => !visited.has(`${name}First`)).map(({ name }) => name)).toEqual(
    [],
  );
  const differs = ticks.findIndex((tick, at) => tick !== usual.ticks[at]);
  expect(ticks[differs], `tick ${differs}`).toBe(usual.ticks[differs]);
});
