import { createHash } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { Draft } from '#editing/draft';
import { newMap } from '#editing/map-content';
import { EditorPicture } from '#editor/picture/editor-picture';
import { LevelArt } from '#editor/picture/level-art';
import { kinds } from '#game/world/kinds';
import { zones } from '#level/zones';
import { EditorDesk } from '#support/editor-desk';
import { Batch } from '#view/gpu/batch';
import { Scenery } from '#view/scenery';
import { bakeChunk } from '#view/terrain/chunk';

vi.mock('#view/terrain/chunk', { spy: true });

const visible = { left: 0, top: 0, width: 640, height: 384 };

function settled({ terrain }: Scenery) {
  while (terrain.bakeAhead(visible));
  const hash = createHash('sha1');
  const painter = { visible, image: ({ pixels }) => hash.update(pixels.data) };
  for (const layer of ['behind', 'solid'] as const) terrain.draw(painter, layer);
  return hash.digest('hex');
}

const area = (column, row, columns, rows, tile) => ({
  kind: 'paintArea',
  area: { column, row, columns, rows },
  tile,
});

test.each(zones)('after edits in %s, the art is what the game would bake afresh', (zone) => {
  const draft = new Draft({ ...newMap('', 1), properties: { zone } }, kinds);
  const art = new LevelArt(draft);
  const before = settled(art.scenery);
  draft.apply(area(1, 8, 12, 11, 'water'), area(1, 7, 11, 1, 'solid'));
  settled(art.scenery);
  // This seals the water off, and so changes its depth far away.
  draft.apply(area(12, 7, 1, 1, 'solid'), { kind: 'move', ids: [2], x: -160, y: 0 });
  const after = settled(art.scenery);
  expect(after).toBe(settled(new Scenery(draft.level)));
  expect(after).not.toBe(before);
});

test('on the largest map, a stroke bakes only the chunks near it, and during a drag only its own', () => {
  const draft = new Draft(newMap('', 1), kinds);
  draft.apply({ kind: 'resizeMap', area: { column: 0, row: 0, columns: 1024, rows: 1024 } });
  const art = new LevelArt(draft);
  settled(art.scenery);
  const all = art.scenery.terrain.chunkCount;
  vi.mocked(bakeChunk).mockClear();
  draft.apply(area(44, 28, 1, 1, 'solid'), area(44, 28, 1, 1, 'spikes'));
  settled(art.scenery);
  expect(vi.mocked(bakeChunk).mock.calls.length).toBeLessThan(all / 2);
  vi.mocked(bakeChunk).mockClear();
  draft.apply(area(20, 12, 1, 1, 'solid'));
  while (art.bake(visible, true));
  expect(vi.mocked(bakeChunk).mock.calls.map(([, , chunk]) => chunk)).toMatchObject([
    { left: 256, top: 128 },
  ]);
});

test('every kind can be carried, placed and drawn at every zoom, wherever it is put', () => {
  const desk = new EditorDesk();
  const picture = new EditorPicture(desk.workspace, desk.modes);
  const batch = new Batch();
  const quads = () => {
    batch.collect(0, 0, () => picture.paint(batch, 0));
    return batch.quads.count;
  };
  for (const { type } of kinds) {
    for (const cell of [
      [20, 10],
      [20, 21],
      [-9, -9],
    ] as const) {
      expect(desk.place(type, cell)().type).toBe(type);
      desk.point([8, 8]);
      expect(quads()).toBeGreaterThan(0);
      desk.draft.undo();
    }
  }
  for (let steps = 0; steps < 8; steps++) {
    desk.workspace.viewport.zoomBy(steps === 0 ? 1 : -1);
    expect(quads()).toBeGreaterThan(0);
  }
});
