import { expect, test } from 'vitest';
import { SoftwareDisplay } from '#support/software-display';
import { drawBackdrop } from '#view/backdrop/backdrop';
import { Openings } from '#view/backdrop/openings';
import { Batch } from '#view/gpu/batch';
import { zoneLooks } from '#view/zones/index';

function frameOf(vista) {
  const batch = new Batch();
  const openings = new Openings({ ...batch.visible, left: 2213, top: 777 }, () => true);
  batch.collect(2213, 777, (painter) =>
    drawBackdrop(painter, vista, { openings, levelHeight: 1200, seconds: 3, isLit: true }),
  );
  const sky = openings.areas.reduce((sum, { width, height }) => sum + width * height, 0);
  return { sky, picture: Buffer.from(new SoftwareDisplay(batch).present().data) };
}

test('leaving out what nearer layers hide saves pixels, and changes none', () => {
  const vista = zoneLooks.foundry.vista(1);
  const seeThrough = vista.layers.map((layer) => ({ ...layer, cover: { hides: () => false } }));
  const [sparing, whole] = [frameOf(vista), frameOf({ ...vista, layers: seeThrough })];
  expect(sparing.sky).toBeLessThan(whole.sky * 0.8);
  expect(sparing.picture.equals(whole.picture)).toBe(true);
});
