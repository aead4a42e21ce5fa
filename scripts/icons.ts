// Draws the app's icon from the hero's own art, and writes it in the form that each system wants.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { Data } from 'resedit';
import { rampOf } from '#level/zones';
import { Pixels } from '#view/art/pixels';
import { echoColouring } from '#view/cast/hero/colourings';
import { drawHead, drawTorso } from '#view/cast/hero/parts';
import { outlineColour, scarlet } from '#view/cast/materials';
import { bake } from '#view/cast/rig/bake';
import type { Sprite } from '#view/painter';

const folder = join(import.meta.dirname, '../resources/icons');

const head = bake((pen) => drawHead(pen, 0, 'open', -20));
const torso = bake((pen) => drawTorso(pen, 8, 0.5));
const scarf = bake((pen) => {
  pen.rod([0, 0], [-6, 2], scarlet, 1.6);
  pen.rod([-6, 2], [-11, 0.5], scarlet, 1.6);
  pen.rod([-11, 0.5], [-16, 2.5], scarlet, 1.6, 0.9);
});

/** The hero's head and shoulders before a furnace glow, with an echo left behind. */
function portrait(side = 32): Pixels {
  const margin = (side - 32) / 2;
  const pixels = new Pixels(side, side);
  // How far a pixel lies outside a square with round corners. With a margin, the system cuts its own shape.
  const outside = (x: number, y: number): number =>
    margin > 0
      ? -Infinity
      : Math.hypot(Math.max(Math.abs(x - 15.5) - 9, 0), Math.max(Math.abs(y - 15.5) - 9, 0)) - 6.2;
  const figure = new Pixels(side, side);
  paste(figure, echoColouring.recolour(head), margin + 11, margin + 13);
  paste(figure, torso, margin + 19, margin + 31);
  paste(figure, scarf, margin + 17, margin + 23);
  paste(figure, head, margin + 20, margin + 17);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const glow = 5.3 - Math.hypot(x - margin - 20, y - margin - 19) / 5.5 + ((x + y) % 2) * 0.25;
      const ground = rampOf('foundry')[Math.max(1, Math.floor(glow))] ?? outlineColour;
      if (outside(x, y) < -1) pixels.set(x, y, figure.alphaAt(x, y) ? colourAt(figure, x, y) : ground);
      else if (outside(x, y) < 0) pixels.set(x, y, outlineColour);
    }
  }
  return pixels;
}

/** At the smallest size there is room for the head alone. */
function face(): Pixels {
  const pixels = new Pixels(16, 16);
  paste(pixels, head, 8, 9);
  return pixels;
}

function colourAt({ data, width }: Pixels, x: number, y: number): number {
  return new DataView(data.buffer).getUint32((y * width + x) * 4) >>> 8;
}

function paste(target: Pixels, { pixels, originX, originY }: Sprite, atX: number, atY: number): void {
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      if (pixels.alphaAt(x, y)) target.set(atX - originX + x, atY - originY + y, colourAt(pixels, x, y));
    }
  }
}

function png(side: number, source = side % 32 === 0 ? portrait() : face()): Buffer {
  const scale = side / source.width;
  const picture = new PNG({ width: side, height: side });
  for (let at = 0; at < side * side; at++) {
    const from = (Math.floor(at / side / scale) * source.width + Math.floor((at % side) / scale)) * 4;
    picture.data.set(source.data.subarray(from, from + 4), at * 4);
  }
  return PNG.sync.write(picture);
}

/** An .icns file, and each picture in it, is a four-letter tag, a length and the content. */
function tagged(tag: string, content: Buffer): Buffer {
  const header = Buffer.from(`${tag}0000`);
  header.writeUInt32BE(header.length + content.length, 4);
  return Buffer.concat([header, content]);
}

for (const side of [16, 32, 48, 64, 128, 256, 512])
  writeFileSync(join(folder, `${side}x${side}.png`), png(side));

const web = join(folder, '../web');
for (const side of [192, 512]) writeFileSync(join(web, `icon-${side}.png`), png(side));
writeFileSync(join(web, 'icon-maskable.png'), png(528, portrait(44)));

const ico = new Data.IconFile();
ico.icons = [16, 32, 48, 64, 256].map((side) => ({ data: Data.RawIconItem.from(png(side), side, side, 32) }));
writeFileSync(join(folder, 'icon.ico'), Buffer.from(ico.generate()));

const icnsSides = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512, ic10: 1024 };
const icns = Object.entries(icnsSides).map(([tag, side]) => tagged(tag, png(side)));
writeFileSync(join(folder, 'icon.icns'), tagged('icns', Buffer.concat(icns)));
