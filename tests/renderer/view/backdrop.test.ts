import { expect, test } from 'vitest';
import { SoftwareDisplay } from '#support/software-display';
import { drawBackdrop } from '#view/backdrop/backdrop';
import { VisibleAreas } from '#view/backdrop/visible-areas';
import { Batch } from '#view/gpu/batch';
import { settingOf } from '#view/zones/setting';

function frameOf(backdrop) {
  const batch = new Batch();
  const visibleAreas = new VisibleAreas({ ...batch.visible, left: 2213, top: 777 }, () => true);
  batch.collect(2213, 777, (painter) =>
    drawBackdrop(painter, backdrop, { visibleAreas, levelHeight: 1200, seconds: 3, hasLights: true }),
  );
  const sky = visibleAreas.areas.reduce((sum, { width, height }) => sum + width * height, 0);
  return { sky, picture: Buffer.from(new SoftwareDisplay(batch).present().data) };
}

test('leaving out what nearer layers hide saves pixels, and changes none', () => {
  const { look, grade } = settingOf('foundry', 1);
  const backdrop = look.backdrop(1, grade);
  const seeThrough = backdrop.layers.map((layer) => ({ ...layer, occlusion: { hides: () => false } }));
  const [culled, whole] = [frameOf(backdrop), frameOf({ ...backdrop, layers: seeThrough })];
  expect(culled.sky).toBeLessThan(whole.sky * 0.8);
  expect(culled.picture.equals(whole.picture)).toBe(true);
});
