import fc from 'fast-check';
import { kinds } from '#game/world/kinds';

const small = fc.integer({ min: -5, max: 70 });
const place = fc.record({ column: small, row: small });
const side = fc.integer({ min: 1, max: 70 });
const area = fc.record({ column: small, row: small, columns: side, rows: side });
const tile = fc.constantFrom('solid', 'oneWay', 'spikes', 'water', 'empty');
const id = fc.integer({ min: 1, max: 16 });
const ids = fc.array(id, { maxLength: 4 });
const pixels = fc.integer({ min: 0, max: 900 });
const box = { left: pixels, top: pixels, width: side, height: side };
const value = fc.constantFrom(undefined, '', '2', '1.5', 'true', 'gate', 'a "<b>" & c\nd', 'Café 🎈');
const edit = (kind, parts) => fc.record({ kind: fc.constant(kind), ...parts });

/** Any edit, on or around a map the size of the starter. */
export const anyEdit = fc.oneof(
  edit('paint', { cells: fc.array(place, { maxLength: 8 }), tile }),
  edit('paintArea', { area, tile }),
  edit('fill', { from: place, tile }),
  edit('stamp', {
    at: place,
    terrain: fc
      .uint8Array({ minLength: 6, maxLength: 6, max: 15 })
      .map((cells) => ({ columns: 3, rows: 2, cells })),
  }),
  edit('add', {
    objects: fc.array(fc.record({ type: fc.constantFrom(...kinds.map(({ type }) => type)), ...box }), {
      maxLength: 3,
    }),
  }),
  edit('move', { ids, x: small, y: small }),
  edit('resize', { id, to: fc.record(box) }),
  edit('delete', { ids }),
  edit('setProperty', { ids, name: fc.constantFrom('channel', 'text', 'seconds', 'inverted'), value }),
  edit('setMapProperty', { name: fc.constantFrom('name', 'seed', 'zone'), value }),
  edit('resizeMap', { area }),
);
