/** Where the finale begins: the keepers and the hero before the Mainwheel. */
import type { KeeperName } from '#game/props/keeper';
import type { Winnings } from '#game/props/trophy';
import { rampOf } from '#level/zones';
import { pictureHeight, pictureWidth } from '#shared/units';
import { toneOf } from '#view/art/colour';
import { dither, hash } from '#view/art/noise';
import { PixelCanvas } from '#view/art/pixel-canvas';
import type { Eyes } from '#view/cast/keepers/figure';
import { memoize } from '#view/cast/rig/bake';
import { drawDresser } from '#view/cast/trophies/dresser';
import { drawMedalCase } from '#view/cast/trophies/medals';
import { drawWoundWheel } from '#view/cast/trophies/wheel';
import { drawHero } from '../scenes';
import type { Scene } from '../shot';
import { drawKeeper } from '../tea-party';

const floor = 270;
const middle = pictureWidth / 2;
const ramp = rampOf('foundry');
const places: Readonly<Record<KeeperName, number>> = { ladle: 196, sluice: 248, tally: 402, folio: 450 };

const backdrop = memoize(() => {
  const canvas = new PixelCanvas(0, 0, pictureWidth, pictureHeight);
  const light = (x: number, y: number): number => 2.9 - Math.hypot(x - middle, (y - 150) * 1.2) / 170;
  canvas.fill((x, y) => {
    const along = x + 9 * Math.floor(y / 8);
    const shade =
      y % 8 === 0 || along % 18 === 0 ? 0.7 : 0.3 * hash(Math.floor(along / 18), Math.floor(y / 8));
    const lit = y < floor ? light(x, y) : light(x, floor) + (y < floor + 3 ? 2.2 : 0.8 - (y - floor) / 14);
    return toneOf(ramp, dither(lit - shade, x, y, 0.6));
  });
  for (const x of [50, 110, 170, 470, 530, 590]) {
    canvas.arch(x, 44, 36, 82, (column, row) => toneOf(ramp, light(column, row) + 1.4));
    canvas.arch(x, 47, 30, 76, (column, row) =>
      column === x || row % 18 === 10
        ? ramp[0]
        : hash(column, row) < 0.008
          ? ramp[5]
          : rampOf('overflow')[row < 92 ? 1 : 2],
    );
  }
  return canvas.toSprite();
});

interface Hall {
  readonly talker?: KeeperName;
  readonly eyes: Eyes;
  /** Of the wheel, in degrees a tick. A fast one brings dust down. */
  readonly speed: number;
}

export function hall({ trials, medals }: Winnings, { talker, eyes, speed }: Hall): Scene {
  return {
    zoom: 1,
    paint(painter, time) {
      const { clock } = time;
      const showing = (grades: readonly number[]) => ({
        gradeAt: (place: number) => grades[place] ?? 1,
        clock,
      });
      const rattle = speed > 1 ? Math.floor(clock / 4) % 2 : 0;
      painter.sprite(backdrop(undefined), 0, 0);
      drawDresser(painter, [92, floor - rattle], showing(trials));
      drawMedalCase(painter, [548 + rattle, floor], showing(medals));
      drawWoundWheel(painter, [middle, floor], showing([]), clock * speed);
      for (const [who, x] of Object.entries(places) as [KeeperName, number][])
        drawKeeper(
          painter,
          { who, x, y: floor, facing: Math.sign(middle - x), hand: 'down', eyes, talker },
          time,
        );
      drawHero(painter, [middle - 22, floor], 1, 'Idle', time);
      for (let speck = 0; speck < 40 * (speed - 1); speck++) {
        const y = (hash(speck) * floor + clock * (1.5 + 2 * hash(speck, 2))) % floor;
        painter.rectangle(
          Math.floor(hash(speck, 1) * pictureWidth),
          Math.floor(y),
          1,
          2 + (speck % 2),
          ramp[4],
        );
      }
    },
  };
}
