import { describe, expect, test } from 'vitest';
import { movesChart } from '#game/hero/moves-chart';
import { bossKinds, enemyKinds } from '#game/world/kinds';
import { rampOf, zones } from '#level/zones';
import { figureOf } from '#view/cast/enemies/figures';
import { playerColourings } from '#view/cast/hero/colourings';
import { drawFigure } from '#view/cast/hero/figure';
import { upperClips } from '#view/cast/hero/upper-clips';
import { brightness } from '#view/cast/materials';
import { pixelsOf, recordingPainter } from './harness';

const leavesOf = (chart) => chart.states.filter((state) => state === state.leaf).map(({ name }) => name);

function heroPixels(state, ticks = 9) {
  const painter = recordingPainter();
  const [clip, upper] = state in upperClips ? ['Idle', state] : [state, ''];
  const pose = { facing: 1, clip, ticks, upper, upperTicks: ticks, aim: 0, gear: 'Ready' };
  drawFigure(painter, pose, [0, 0], playerColourings[0]);
  return pixelsOf(painter);
}

test('any two states of the hero differ in silhouette by a tenth or more', () => {
  const shapes = leavesOf(movesChart).map((name) => ({ name, pixels: heroPixels(name) }));
  const alike = shapes.flatMap((first, index) =>
    shapes.slice(0, index).flatMap((second) => {
      const either = new Set([...first.pixels.keys(), ...second.pixels.keys()]).size;
      const both = first.pixels.size + second.pixels.size - either;
      return both / either > 0.9 ? [`${first.name} and ${second.name}`] : [];
    }),
  );
  expect(alike).toEqual([]);
});

test.each(['Crouch', 'Crawl', 'Slide'])('in %s the hero fits under a roof one tile up', (state) => {
  for (let ticks = 6; ticks < 40; ticks++) {
    const inRoof = [...heroPixels(state, ticks)].filter(
      ([place, colour]) => Number(place.split(',')[1]) < -16 && brightness(colour) > 20,
    );
    expect(inRoof).toEqual([]);
  }
});

describe.each([...enemyKinds, ...bossKinds])('the $type', ({ type, chart }) => {
  const figure = figureOf({ kind: type });

  test('has, in every state, a fifth or more of its pixels paler than the middle tones of any zone', () => {
    const palest = Math.max(...zones.map((zone) => brightness(rampOf(zone)[4])));
    const dim = leavesOf(chart).filter((state) => {
      const colours = [
        ...pixelsOf({ sprites: [{ sprite: figure.sprite(state, 0), x: 0, y: 0, style: {} }] }).values(),
      ];
      const body = colours.filter((colour) => brightness(colour) > 20);
      return body.filter((colour) => brightness(colour) > palest).length < body.length / 5;
    });
    expect(dim).toEqual([]);
  });
});
