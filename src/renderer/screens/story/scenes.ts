/** What the opening and the ending share: the tower from outside, close-ups, and the hero. */
import type { KeeperName } from '#game/props/keeper';
import { rampOf, type Zone } from '#level/zones';
import { pictureHeight, pictureWidth } from '#shared/units';
import { mix, toneOf } from '#view/art/colour';
import { dither } from '#view/art/noise';
import { lerp } from '#view/art/numbers';
import { PixelCanvas } from '#view/art/pixel-canvas';
import { type Colouring, playerColourings } from '#view/cast/hero/colourings';
import { drawFigure, locate } from '#view/cast/hero/figure';
import { during } from '#view/cast/keepers/figure';
import { keeperAtWork } from '#view/cast/keepers/figures';
import { memoize } from '#view/cast/rig/bake';
import { add, type Vec, wave } from '#view/cast/rig/geometry';
import type { Painter } from '#view/painter';
import type { TimeOfDay } from '../art/surface';
import { paintTower } from '../art/tower';
import type { Scene, ShotTime } from './shot';

/** A close-up is this large, and has its floor this far down, clear of the speech. */
export const closeUp = { width: pictureWidth / 2, height: pictureHeight / 2, floor: 128 };

const tower = memoize((time: TimeOfDay) => ({ pixels: paintTower(time), originX: 0, originY: 0 }));

/** Pans along the tower. `from` and `to` are 0 for its top and 1 for its foot. */
export function alongTheTower(time: TimeOfDay, from: number, to: number): Scene {
  return {
    zoom: 1,
    corner: ({ share }) => ({
      x: 0,
      y: Math.round(lerp(from, to, during(share, 0.1, 0.9)) * (tower(time).pixels.height - pictureHeight)),
    }),
    paint: (painter) => painter.sprite(tower(time), 0, 0),
  };
}

const chamber = memoize((zone: Zone) => {
  const { width, height, floor } = closeUp;
  const ramp = rampOf(zone);
  const canvas = new PixelCanvas(0, 0, width, height);
  const light = (x: number, y: number): number => 2.7 - Math.hypot(x - width / 2, (y - 92) * 1.3) / 62;
  canvas.fill((x, y) => {
    const isMortar = y % 8 === 0 || (x + 9 * Math.floor(y / 8)) % 18 === 0;
    return toneOf(ramp, dither(light(x, y) - (isMortar ? 0.6 : 0), x, y, 0.6));
  });
  for (const x of [40, 88, 232, 280]) {
    canvas.arch(x, 38, 30, 68, (column, row) => toneOf(ramp, light(column, row) + 1));
    canvas.arch(x, 41, 24, 63, (column, row) =>
      column === x || row % 16 === 8 ? ramp[0] : mix(ramp[0], ramp[3], (row - 41) / 130),
    );
  }
  canvas.box(0, floor, width, height - floor, (x, y) =>
    toneOf(ramp, dither(light(x, floor) + (y < floor + 2 ? 2 : 0.6 - (y - floor) / 12), x, y, 0.6)),
  );
  return canvas.toSprite();
});

/** A keeper at their post, frozen. `more` is drawn in front. */
export function keeperIn(zone: Zone, who: KeeperName, more?: Scene['paint']): Scene {
  return {
    zoom: 2,
    paint(painter, time) {
      painter.sprite(chamber(zone), 0, 0);
      painter.sprite(keeperAtWork(who, more ? 0.2 : 0, 0, 0), closeUp.width / 2 - 14, closeUp.floor);
      more?.(painter, time);
    },
  };
}

const scarfLength = 16;

export function drawHero(
  painter: Painter,
  [x, y]: Vec,
  facing: number,
  clip: string,
  { ticks }: ShotTime,
  player = 0,
): void {
  const colouring = playerColourings[player] as Colouring;
  const pose = { x, y, facing, clip, ticks, upper: '', upperTicks: 0, aim: 0, gear: 'Holstered' };
  const neck = add([x, y], locate(pose, 'neck'));
  for (const [colour, margin] of [
    [colouring.outline, 1],
    [colouring.scarf[1], 0],
  ] as const) {
    for (let back = 0; back < scarfLength; back++) {
      const droop = back / 4 + (back / 10) * wave(ticks / 50 - back / 12);
      const [left, top] = add(neck, [-facing * back - 1 - margin, droop - 1 - margin]);
      painter.rectangle(left, top, 2 + 2 * margin, 2 + 2 * margin, colour);
    }
  }
  drawFigure(painter, pose, [x, y], colouring);
}
