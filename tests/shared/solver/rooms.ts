import { levelOf, object, properties, tmx } from '../level/sample-map';

/** Draws a room. `things` are a type, its box in tiles, and its properties. */
export function room(rows, ...things) {
  const size = `width="${rows[0].length}" height="${rows.length}"`;
  const tiles = [...rows.join('')].map((tile) => '#=^~'.indexOf(tile) + 1);
  const marked = (mark) => {
    const row = rows.findIndex((line) => line.includes(mark));
    return [rows[row].indexOf(mark), row];
  };
  const all = [['spawn', marked('S')], ['exit', marked('E')], ...things];
  const objects = all.map(([type, [x, y, width = 1, height = 1], values], index) =>
    object(
      type,
      values,
      `x="${x * 16}" y="${y * 16}" width="${width * 16}" height="${height * 16}"`,
      index + 1,
    ),
  );
  const layers = `<layer ${size}><data encoding="csv">${tiles}</data></layer>`;
  return levelOf(tmx({ size, head: properties({ format: 3 }), layers, base: objects.join('') }));
}

export const sky = (height) => new Array(height).fill('.'.repeat(30));
export const hall = [...sky(5), '.S..........................E.', '#'.repeat(30)];
export const gate = ['door', [25, 0, 1, 6], { channel: 'gate' }];
export const waypoint = (box, hint, order = 1) => ['waypoint', box, { hint, order }];
