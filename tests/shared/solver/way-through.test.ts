import { expect, it } from 'vitest';
import { record } from '#game/replay/replay';
import { World } from '#game/world/world';
import { puzzleAt, wayThrough } from '#solver/way-through';
import { room, script, thing } from '#support/scene';

const level = room({
  things: [
    thing('puzzle', [30, 10, 10, 10], { nudge: 'Outer' }),
    thing('puzzle', [32, 14, 3, 6], { nudge: 'Inner' }),
    thing('switch', [60, 19], { channel: 'far' }),
  ],
});
const [outer] = level.objects.filter(({ type }) => type === 'puzzle');

function routeOf(...lines) {
  const spans = [];
  for (const commands of script(...lines)) record(spans, commands);
  return { level: level.id, spans };
}

function play({ from, commands }) {
  const world = new World(level);
  world.restore(from);
  const seen = { startColumn: Math.round(world.heroes[0].x / 16), pops: 0, calls: 0 };
  for (const each of commands) {
    world.step(each);
    seen.pops += world.events.filter(({ type }) => type === 'echoPop').length;
    seen.calls += world.events.filter(({ type }) => type === 'echoCall').length;
  }
  return seen;
}

it.each([
  [20, undefined],
  [27, 'Outer'],
  [33, 'Inner'],
  [38, 'Outer'],
])('at column %i the hints are those of %s', (column, nudge) => {
  expect(puzzleAt(level, { x: column * 16, y: 320 })?.nudge).toBe(nudge);
});

const thereAndBack = routeOf(
  ...['70 right run', '10', '1 push', '10', '1 pop', '160 right run'],
  ...['170 left run', '10', '1 push', '10', '1 call', '120 left run'],
);

it('shows the first visit to a room from where the route enters it', () => {
  expect(play(wayThrough(level, outer, [thereAndBack], []))).toEqual({ startColumn: 30, pops: 1, calls: 0 });
});

it('shows the way back to a player who has thrown the switch beyond', () => {
  const way = wayThrough(level, outer, [thereAndBack], ['far']);
  expect(play(way)).toEqual({ startColumn: 40, pops: 0, calls: 1 });
});

it('prefers a route that does something in the room, and has nothing for one that never comes', () => {
  expect(play(wayThrough(level, outer, [routeOf('200 right run'), thereAndBack], [])).pops).toBe(1);
  expect(wayThrough(level, outer, [routeOf('60 left')], [])).toBeUndefined();
});
