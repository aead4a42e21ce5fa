import { expect, test } from 'vitest';
import { gearChart } from '#game/hero/gear-chart';
import { movesChart } from '#game/hero/moves-chart';
import { bossKinds, enemyKinds } from '#game/world/kinds';
import { diagramOf } from '#inspector/chart/boxes';
import { layOut, type PlacedBox } from '#inspector/chart/layout';

const charts = [movesChart, gearChart, ...[...enemyKinds, ...bossKinds].map(({ chart }) => chart)];
const everyBox = (placed: PlacedBox): PlacedBox[] => [placed, ...placed.inside.flatMap(everyBox)];
const boxesOf = (chart) =>
  everyBox(layOut(diagramOf(chart), { width: 310, height: 400 }, (text) => 6 * text.length));

test.each(charts)('$name is drawn with every state, and every transition that has a target', (chart) => {
  const boxes = boxesOf(chart);
  const states = [chart.root, ...chart.states];
  expect(new Set(boxes.flatMap(({ part }) => part.state?.name ?? []))).toEqual(
    new Set(states.map(({ name }) => name)),
  );
  const drawn = boxes.flatMap(({ part, lines }) => [
    ...part.entries,
    ...lines.flatMap(({ link }) => [...link.onward, ...link.back]),
  ]);
  const declared = states.flatMap(({ edges }) => edges).filter(({ target }) => target);
  expect(drawn.length).toBe(declared.length);
  expect(declared.every((edge) => drawn.includes(edge))).toBe(true);
});

test.each(charts)('in $name, each box lies inside its parent and clear of its siblings', (chart) => {
  for (const { width, height, inside } of boxesOf(chart)) {
    for (const box of inside) {
      expect(
        Math.min(box.left, box.top, width - box.left - box.width, height - box.top - box.height),
      ).toBeGreaterThanOrEqual(0);
      const met = inside.filter(
        (other) =>
          other.left < box.left + box.width &&
          box.left < other.left + other.width &&
          other.top < box.top + box.height &&
          box.top < other.top + other.height,
      );
      expect(met.length).toBe(1);
    }
  }
});

test('states that are only ever pushed share a tray', () => {
  const tray = diagramOf(movesChart).children.find(({ state }) => !state);
  expect(tray.children.map(({ name }) => name)).toEqual(expect.arrayContaining(['Fire', 'Block', 'Hurt']));
  expect(tray.children.map(({ name }) => name)).not.toContain('Dead');
});
