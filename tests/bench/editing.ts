import { Draft } from '#editing/draft';
import { newMap } from '#editing/map-content';
import { writeMap } from '#editing/write-map';
import { kinds } from '#game/world/kinds';
import { maxSide } from '#level/limits';
import type { Figures } from './index';

function cpuMs(times: number, work: (time: number) => unknown): number {
  const before = process.cpuUsage();
  for (let time = 0; time < times; time++) work(time);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / times;
}

/** One painted cell, and then the level and its problems, as the editor asks for them. */
function strokeMs(draft: Draft): number {
  const stroke = (time: number) => {
    draft.apply({ kind: 'paint', cells: [{ column: 10, row: 5 }], tile: time % 2 ? 'empty' : 'solid' });
    return draft.problems;
  };
  cpuMs(5000, stroke);
  return cpuMs(5000, stroke);
}

/** What an edit costs on the largest map, against a map of one screen. It draws nothing. */
export function run(): Figures {
  const [small, large] = [new Draft(newMap('Small', 1), kinds), new Draft(newMap('Large', 1), kinds)];
  const area = { column: 0, row: small.map.rows - maxSide, columns: maxSide, rows: maxSide };
  large.apply({ kind: 'resizeMap', area });
  const [onSmall, onLarge] = [strokeMs(small), strokeMs(large)];
  const from = { column: 500, row: 500 };
  return {
    'stroke on one screen (ms)': onSmall,
    'stroke on the largest map (ms)': onLarge,
    'largest / one screen': onLarge / onSmall,
    'writing the largest map (ms)': cpuMs(10, () => writeMap(large.map, kinds)),
    'filling the largest map (ms)': cpuMs(4, (time) =>
      large.apply({ kind: 'fill', from, tile: time % 2 ? 'empty' : 'water' }),
    ),
  };
}
