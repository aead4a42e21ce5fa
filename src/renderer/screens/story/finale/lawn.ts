/** Tea on the lawn, for everybody. The party is wider than the picture, which goes to whoever is speaking. */
import type { KeeperName } from '#game/props/keeper';
import { mix } from '#view/art/colour';
import { dither, hash, noise } from '#view/art/noise';
import { lerp } from '#view/art/numbers';
import { PixelCanvas } from '#view/art/pixel-canvas';
import { china, during, type Eyes, timber } from '#view/cast/keepers/figure';
import { emerald, gold, magenta, scarlet } from '#view/cast/materials';
import { cachedSprite, memoize } from '#view/cast/rig/bake';
import { cycle } from '#view/cast/rig/geometry';
import { drawSitter, type Sitter } from '#view/cast/trophies/statues';
import type { Painter } from '#view/painter';
import { paintSky } from '../../art/surface';
import { closeUp, drawHero } from '../scenes';
import type { Scene, ShotTime } from '../shot';
import { drawKeeper, drawTeacup, table, tableHeight } from '../tea-party';
import { drawFireworks } from './fireworks';
import { greatTeapot } from './great-teapot';
import { grass, storeys } from './outside';

const { width, height, floor } = closeUp;
const lawnWidth = 860;
const tableAt = 440;
const hillHeight = 50;
const panTicks = 45;
/** How small the tower looks from here. */
const distance = 0.25;

const guardians: Readonly<Record<Sitter, number>> = {
  forgemaster: 70,
  leviathan: 210,
  redactor: 680,
  recursor: 810,
};
const keepers: Readonly<Record<KeeperName, number>> = { sluice: 330, ladle: 378, tally: 504, folio: 548 };

/** The middle of the picture, for each part of the party. */
const views = { left: width / 2, table: tableAt, right: lawnWidth - width / 2 };
type View = keyof typeof views;

const sky = memoize(() => {
  const [left, top] = [40, 40];
  const canvas = new PixelCanvas(left, top, width, height);
  paintSky(canvas, top + floor, 'night');
  return { pixels: canvas.toSprite().pixels, originX: 0, originY: 0 };
});

const hill = memoize(() => {
  const canvas = new PixelCanvas(-width, -hillHeight, 2 * width, hillHeight);
  for (let x = -width; x < width; x++) {
    const rise = 8 + (hillHeight - 8) * during(Math.abs(x), 190, 14);
    canvas.box(x, -rise, 1, rise, (_x, y) =>
      mix(mix(grass[1], 0x3a2a6e, 0.45), grass[0], dither((4 * (y + rise)) / hillHeight, x, y) / 6),
    );
    canvas.dot(x, -rise, mix(grass[2], 0x7a4470, 0.4));
  }
  return canvas.toSprite();
});

const turf = memoize(() => {
  const canvas = new PixelCanvas(0, floor - 8, lawnWidth, height - floor + 8);
  canvas.box(0, floor - 4, lawnWidth, height, (x, y) =>
    y - floor < 12 * noise(x / 22, y / 2, 4) - 2
      ? grass[2]
      : mix(grass[1], grass[0], Math.max(0, y - floor) / 40),
  );
  for (let x = 0; x < lawnWidth; x++) {
    canvas.box(x, floor - 4 - 3 * hash(x) ** 3, 1, 1 + 3 * hash(x) ** 3, grass[3]);
    if (hash(x, 5) < 0.06) canvas.dot(x, floor + 2 + 14 * hash(x, 6), cycle([china, gold], x)[1]);
  }
  return canvas.toSprite();
});

const stool = cachedSprite((pen) => {
  pen.box(timber, -1, -10, 3, 9);
  pen.poly(timber, -6, 0, 0, -3, 7, 0);
  pen.poly(china, -9, -12, 10, -12, 11, -8, -10, -8);
});

const lantern = cachedSprite((pen, colour: number) => {
  pen.ball([0, 5], cycle([gold, scarlet, emerald, magenta], colour), 4, 4.5);
  pen.box(timber[0], -2, 0, 4, 1);
});

/** They stand between the guests, so that the sky stays clear. */
function drawLanterns(painter: Painter): void {
  [12, 290, 590, 850].forEach((x, colour) => {
    painter.rectangle(x, floor - 52, 1, 50, timber[1]);
    painter.glow(x, floor - 54, 46, gold[1], 0.3);
    painter.sprite(lantern(colour), x, floor - 60);
  });
}

export interface Lawn {
  readonly view: View;
  /** Where the picture was in the shot before, if it has to move. */
  readonly from?: View;
  readonly talker?: KeeperName;
  readonly eyes: Eyes;
  readonly hand: 'cup' | 'toast';
  /** Whether player two has come. */
  readonly hasFriend: boolean;
}

function drawGuests(painter: Painter, { talker, eyes, hand, hasFriend }: Lawn, time: ShotTime): void {
  for (const [kind, x] of Object.entries(guardians) as [Sitter, number][]) {
    const facing = Math.sign(tableAt - x);
    const cupAt = x + facing * (kind === 'recursor' ? 40 : 72);
    drawSitter(painter, kind, [x, floor], { facing, ticks: time.clock / 2 });
    painter.sprite(stool(), cupAt, floor + 2);
    drawTeacup(painter, [cupAt, floor - 10], time);
  }
  for (const [who, x] of Object.entries(keepers) as [KeeperName, number][])
    drawKeeper(painter, { who, x, y: floor, facing: Math.sign(tableAt - x), hand, eyes, talker }, time);
  painter.sprite(table(), tableAt, floor);
  const top = floor - tableHeight;
  for (const player of hasFriend ? [0, 1] : [0]) {
    const facing = 1 - 2 * player;
    const x = tableAt - (hasFriend ? 20 * facing : 4);
    drawHero(painter, [x, top], facing, 'Idle', time, player);
    drawTeacup(painter, [x + 12 * facing, top - 8], time);
  }
}

export function lawn(party: Lawn): Scene {
  const { view, from = view, hasFriend } = party;
  const leftAt = ({ ticks }: ShotTime): number =>
    Math.round(lerp(views[from], views[view], during(ticks, 0, panTicks)) - width / 2);
  return {
    zoom: 2,
    corner: (time) => ({ x: leftAt(time), y: 0 }),
    paint(painter, time) {
      const left = leftAt(time);
      // What is far away moves less than the party does.
      const towerAt = left + width / 2 - Math.round((left + width / 2 - tableAt) / 2);
      painter.sprite(sky(undefined), left, 0);
      drawFireworks(
        painter,
        { sky: { left: towerAt - 250, top: 26, width: 500, height: 30 }, radius: 30, inPairs: hasFriend },
        time.clock,
      );
      painter.sprite(greatTeapot(distance)(storeys), towerAt, floor - hillHeight + 1, { tint: 0xcfc4e8 });
      painter.sprite(hill(undefined), towerAt, floor);
      painter.glow(towerAt, floor - hillHeight - 20, 50, gold[1], 0.2);
      painter.sprite(turf(undefined), 0, 0);
      drawLanterns(painter);
      drawGuests(painter, party, time);
    },
  };
}
