import { expect, test } from 'vitest';
import { checkChart } from '#state/tools/check-chart';
import { toMermaid } from '#state/tools/diagram';
import { gameCharts } from '#support/game-charts';

const { charts, hidden } = await gameCharts();

test('Every chart is exported under a name of its own, so that none escapes the checker', () => {
  expect(hidden).toEqual([]);
  expect(charts.length).toBeGreaterThan(0);
  expect(charts.map(({ chart }) => chart.name)).toEqual([...new Set(charts.map(({ chart }) => chart.name))]);
});

test.each(charts)('The checker finds no fault in $chart.name', ({ chart }) => {
  expect(
    checkChart(chart)
      .map(({ message }) => message)
      .join('\n'),
  ).toBe('');
});

test('The diagrams are current (`npm run diagrams` redraws them)', async () => {
  const introduction = `# Charts

Every chart of the game, drawn from the code that runs by \`npm run diagrams\`. [The state engine](state-engine.md) explains them.

● marks an initial state. A solid arrow is a \`go\`, unless it says otherwise; a dotted one pushes or pops; a thick one unwinds.
An arrow from a hexagon applies to every state in its box that does not refuse it. One that leads to a parent is drawn to the leaf where it ends.
`;
  const sections = charts.map(
    ({ chart, file }) =>
      `## ${chart.name}\n\n[${file}](../${file})\n\n\`\`\`mermaid\n${toMermaid(chart)}\n\`\`\`\n`,
  );
  await expect([introduction, ...sections].join('\n')).toMatchFileSnapshot('../docs/charts.md');
});
