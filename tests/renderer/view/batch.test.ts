import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SoftwareDisplay } from '#support/software-display';
import { PixelCanvas } from '#view/art/pixel-canvas';
import { Pixels } from '#view/art/pixels';
import { Atlas, atlasHeight, atlasWidth } from '#view/gpu/atlas';
import { Batch } from '#view/gpu/batch';

function spriteIn(colours, width = colours.length, height = 1) {
  const canvas = new PixelCanvas(0, 0, width, height);
  canvas.fill((x) => colours[x % colours.length]);
  return canvas.toSprite();
}

function screen() {
  const batch = new Batch();
  const display = new SoftwareDisplay(batch);
  const show = (paint) => {
    batch.collect(100, 50, paint);
    const { data, width } = display.present();
    return (x, y) => new DataView(data.buffer).getUint32(((y - 50) * width + x - 100) * 4) >>> 8;
  };
  return { batch, show };
}

test('pictures in the atlas never overlap, nor leave it', () => {
  const size = fc.record({
    width: fc.integer({ min: 1, max: 1400 }),
    height: fc.integer({ min: 1, max: 600 }),
  });
  const packs = fc.property(fc.array(size, { maxLength: 60, size: 'max' }), (sizes) => {
    const atlas = new Atlas();
    const boxes = sizes.flatMap((pixels) => {
      const region = atlas.regionOf(pixels);
      return region
        ? [{ ...region, right: region.left + pixels.width, bottom: region.top + pixels.height }]
        : [];
    });
    const overlap = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return boxes.every(
      (a) => a.right <= atlasWidth && a.bottom <= atlasHeight && !boxes.some((b) => overlap(a, b)),
    );
  });
  fc.assert(packs, { seed: 1, numRuns: 40 });
});

test('a picture is sent to the texture once, however often it is drawn', () => {
  const atlas = new Atlas();
  const pixels = new Pixels(4, 4);
  expect(atlas.regionOf(pixels)).toBe(atlas.regionOf(pixels));
  expect(atlas.pendingUploads).toHaveLength(1);
});

test('old squares of terrain make way for new ones, so that a long level never fills the atlas', () => {
  const atlas = new Atlas();
  const inSight = new Pixels(128, 128);
  const first = atlas.regionOf(inSight);
  for (let frame = 0; frame < 1500; frame++) {
    atlas.nextFrame();
    expect(atlas.regionOf(inSight)).toBe(first);
    expect(atlas.regionOf(new Pixels(128, 128))).not.toMatchObject({ left: first.left, top: first.top });
    atlas.pendingUploads.length = 0;
  }
  expect(atlas.isFull).toBe(false);
});

test('no square makes way in the frame in which it is drawn', () => {
  const atlas = new Atlas();
  const regions = Array.from({ length: 300 }, () => atlas.regionOf(new Pixels(128, 128)));
  expect(new Set(regions.map(({ left, top }) => `${left},${top}`)).size).toBe(300);
});

test('the frame on which the atlas fills up is still drawn whole', () => {
  const { show } = screen();
  const constant = spriteIn([0x00ff00]);
  for (let frame = 1; frame <= 20; frame++) {
    const colourAt = show((painter) => {
      painter.sprite(constant, 100, 50);
      painter.sprite(spriteIn([frame], 1024, 1000), 730, 400);
    });
    expect([colourAt(100, 50), colourAt(735, 405)]).toEqual([0x00ff00, frame]);
  }
});

test('sprites land on whole pixels, and mirror and turn about their origin', () => {
  const pair = spriteIn([0xff0000, 0x0000ff]);
  const colourAt = screen().show((painter) => {
    painter.sprite(pair, 110.4, 59.6);
    painter.sprite(pair, 120, 60, { scaleX: -1 });
    painter.sprite(pair, 130, 60, { rotation: Math.PI / 2 });
  });
  expect([colourAt(110, 60), colourAt(119, 60), colourAt(129, 60)]).toEqual([0xff0000, 0xff0000, 0xff0000]);
  expect([colourAt(111, 60), colourAt(118, 60), colourAt(129, 61)]).toEqual([0x0000ff, 0x0000ff, 0x0000ff]);
});

test.each([
  [{ tint: 0xff0000 }, 0x400000],
  [{ tint: 0x123456, solid: 1 }, 0x123456],
  [{ additive: true }, 0x606060],
  [{ alpha: 0.5 }, 0x303030],
])('the style %j colours a sprite as the Painter says', (style, colour) => {
  const colourAt = screen().show((painter) => {
    painter.rectangle(100, 50, 1, 1, 0x202020);
    painter.sprite(spriteIn([0x404040]), 100, 50, style);
  });
  expect(colourAt(100, 50)).toBe(colour);
});

test('a wash looks like a rectangle over the whole picture, and adds no quad', () => {
  const { batch, show } = screen();
  const colour = fc.integer({ min: 0, max: 0x7f7f7f }).map((bits) => bits & 0x7f7f7f);
  const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
  const style = fc.record({ tint: colour, alpha: share, solid: share, additive: fc.boolean() });
  fc.assert(
    fc.property(colour, colour, style, colour, share, (back, front, shading, shade, alpha) => {
      const [covered, washed] = [
        (painter) => painter.rectangle(100, 50, 1, 1, shade, alpha),
        (painter) => painter.wash(shade, alpha),
      ].map((finish) =>
        show((painter) => {
          painter.rectangle(100, 50, 1, 1, back);
          painter.sprite(spriteIn([front]), 100, 50, shading);
          finish(painter);
        })(100, 50),
      );
      expect(batch.quads.count).toBeLessThanOrEqual(2);
      for (const bits of [0, 8, 16])
        expect(Math.abs(((covered >> bits) & 255) - ((washed >> bits) & 255))).toBeLessThanOrEqual(2);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('what is outside the picture costs no quad and no room in the atlas', () => {
  const { batch } = screen();
  batch.collect(0, 0, (painter) => {
    painter.sprite(spriteIn([1]), -5, 0);
    painter.glow(900, 0, 30, 0xffffff, 1);
  });
  expect([batch.quads.count, batch.atlas.pendingUploads.length]).toEqual([0, 0]);
});
