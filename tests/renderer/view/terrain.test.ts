import { describe, expect, test } from 'vitest';
import { Cell } from '#level/level';
import { zones } from '#level/zones';
import { room } from '#support/scene';
import { finish } from '#view/art/passes';
import { Batch } from '#view/gpu/batch';
import { bakeChunk } from '#view/terrain/chunk';
import { placeDecorations } from '#view/terrain/place-decorations';
import { spikeDirections } from '#view/terrain/spikes';
import { maxChunks, TerrainRenderer } from '#view/terrain/terrain';
import { TileGrid } from '#view/terrain/tile-grid';
import { waterDepthsOf } from '#view/terrain/water-depths';
import { zoneLooks } from '#view/zones/index';
import { settingOf } from '#view/zones/setting';

const level = room({
  solid: [
    [0, 0, 30, 9],
    [12, 17, 5, 3],
    [26, 13, 4, 2],
  ],
  oneWay: [[19, 15, 4]],
  water: [[20, 20, 9, 3]],
  spikes: [
    [8, 19, 2],
    [8, 9, 2],
    [11, 18],
    [17, 18],
    [20, 14],
    [40, 10],
  ],
});
const whole = { left: 0, top: 0, width: 640, height: 384 };

function bake(zone, area = whole, seed = 1) {
  const grid = new TileGrid({ ...level, seed });
  return finish(
    bakeChunk(grid, settingOf(zone, seed), area, placeDecorations(grid, whole, zoneLooks[zone].decorations)),
  );
}

function cut({ data, width: stride }, { left, top, width, height }) {
  const rows = Array.from({ length: height }, (_, y) => ((top + y) * stride + left) * 4);
  return Buffer.concat(rows.map((start) => data.subarray(start, start + width * 4))).toString('base64');
}

describe.each(zones)('in the %s', (zone) => {
  const { solid, behind } = bake(zone);

  test('rock is drawn where it can be touched, and nowhere else', () => {
    const wrong = [];
    new TileGrid(level).eachCell(whole, 0, (column, row) => {
      const cell = level.cells[row * level.columns + column];
      const isDrawn = solid.pixels.alphaAt(column * 16 + 8, row * 16 + 2) > 0;
      if (!(cell & Cell.spikes) && isDrawn !== (cell & ~Cell.water) > 0) wrong.push([column, row]);
    });
    expect(wrong).toEqual([]);
  });

  test('no two tiles of a flat floor are alike', () => {
    const tiles = Array.from({ length: 11 }, (_, tile) =>
      cut(solid.pixels, { left: 464 + tile * 16, top: 320, width: 16, height: 16 }),
    );
    expect(new Set(tiles).size).toBe(11);
  });

  test('chunks join without a seam', () => {
    for (const left of [0, 128, 256, 384]) {
      for (const top of [128, 256]) {
        const area = { left, top, width: 128, height: 128 };
        const chunk = bake(zone, area);
        const own = { ...area, left: 0, top: 0 };
        expect(cut(chunk.solid.pixels, own) === cut(solid.pixels, area), `rock at ${left}, ${top}`).toBe(
          true,
        );
        expect(cut(chunk.behind.pixels, own) === cut(behind.pixels, area), `wall at ${left}, ${top}`).toBe(
          true,
        );
      }
    }
  });

  test('the seed decides the decorations', () => {
    const places = (seed) =>
      placeDecorations(new TileGrid({ ...level, seed }), whole, zoneLooks[zone].decorations).map(
        ({ x, y }) => [x, y],
      );
    expect(places(1).length).toBeGreaterThan(8);
    expect(places(1)).toEqual(places(1));
    expect(places(1)).not.toEqual(places(2));
  });
});

test.each([
  ['a floor', 8, 19, [[0, -1]]],
  ['a ledge', 20, 14, [[0, -1]]],
  ['a ceiling', 8, 9, [[0, 1]]],
  ['a wall to their right', 11, 18, [[-1, 0]]],
  ['a wall to their left', 17, 18, [[1, 0]]],
])('spikes on %s point away from it', (_, column, row, directions) => {
  expect(spikeDirections(new TileGrid(level), column, row)).toEqual(directions);
});

test('water depth is the distance through water to the nearest surface', () => {
  const depths = waterDepthsOf(
    room({
      water: [
        [2, 15, 2, 5],
        [4, 18, 6, 2],
      ],
      solid: [[4, 17, 5]],
    }),
  );
  expect([depths[1502], depths[1902], depths[1907], depths[1909], depths[1910]]).toEqual([1, 5, 4, 2, 0]);
});

describe('in the largest level there can be', () => {
  const vast = { ...level, columns: 1024, rows: 1024, cells: new Uint8Array(1024 * 1024) };
  const setting = settingOf('foundry', 1);
  const look = { ...setting.look, terrain: { ...setting.look.terrain, paintWall() {} } };
  const unpainted = { all: [setting], at: () => ({ ...setting, look }) };

  test('with one chunk baked each frame, a dive never meets a chunk that was not baked ahead', () => {
    const terrain = new TerrainRenderer(new TileGrid(vast), unpainted);
    const batch = new Batch();
    for (let frame = 0; frame < 150; frame++) {
      const held = terrain.chunkCount;
      batch.collect(4000 + frame * 3, 4000 + Math.max(0, frame - 40) * 10, (painter) =>
        terrain.draw(painter, 'solid'),
      );
      if (frame > 0) expect(terrain.chunkCount).toBe(held);
      const before = terrain.chunkCount;
      for (let pass = 0; pass < 100 && terrain.chunkCount === before; pass++)
        terrain.bakeUntil(0, batch.visible);
    }
  });

  test('a chunk that is baked a pass at a time is the same as one baked at once', () => {
    const [slow, quick] = [0, 1].map(() => new TerrainRenderer(new TileGrid(vast), unpainted));
    const area = { left: 4096, top: 4096, width: 128, height: 128 };
    let passes = 0;
    for (; slow.chunkCount === 0; passes++) slow.bakeUntil(0, area);
    const imageOf = (terrain) => {
      const images = [];
      terrain.draw({ visible: area, image: ({ pixels }) => images.push(Buffer.from(pixels.data)) }, 'solid');
      return images[0];
    };
    expect(passes).toBeGreaterThan(5);
    expect(imageOf(slow).equals(imageOf(quick))).toBe(true);
    expect(slow.chunkCount).toBe(1);
  });

  test('the number of chunks kept is capped', () => {
    const terrain = new TerrainRenderer(new TileGrid(vast), unpainted);
    const batch = new Batch();
    for (let step = 0; step < 24; step++)
      batch.collect(step * 650, step * 600, (painter) => terrain.draw(painter, 'solid'));
    expect(terrain.chunkCount).toBe(maxChunks);
  });
});
