/** The palette's pictures, cut from the game's own art. */
import type { Tile } from '#editing/edit';
import { newMap } from '#editing/map-content';
import { Cell, type Level, type Rectangle } from '#level/level';
import type { ObjectForm } from '#level/object-form';
import { finish } from '#view/art/passes';
import type { Colour, Pixels } from '#view/art/pixels';
import type { SceneryPainter, Shading } from '#view/painter';
import { bakeChunk } from '#view/terrain/chunk';
import { TileGrid } from '#view/terrain/tile-grid';
import { settingOf } from '#view/zones/setting';
import { grown, middleOf, rectangleOf } from '../geometry';
import { boundsOf, isStaging, newObject } from '../objects';
import { emblemOf, inkOf } from './emblems';
import { sampleCell, sampleOf } from './sample';

type Context = OffscreenCanvasRenderingContext2D;

const white = 0xffffff;
const cssOf = (colour: Colour): string => `#${colour.toString(16).padStart(6, '0')}`;

function canvasOf(
  { data, width, height }: Pixels,
  { tint = white, solid = 0 }: Shading = {},
): OffscreenCanvas {
  const tints = [tint >> 16, (tint >> 8) & 255, tint & 255];
  const shaded = Uint8ClampedArray.from(data, (value, at) => {
    const channel = tints[at % 4];
    return channel === undefined ? value : channel * (solid + ((1 - solid) * value) / 255);
  });
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.putImageData(new ImageData(shaded, width, height), 0, 0);
  return canvas;
}

/** Leaves out glows, which would only fog so small a picture. */
function painterOn(context: Context, visible: Rectangle): SceneryPainter {
  const painter: SceneryPainter = {
    visible,
    glow() {},
    image: ({ pixels }, left, top, _within, shading) =>
      painter.sprite({ pixels, originX: 0, originY: 0 }, left, top, shading),
    rectangle(left, top, width, height, colour, alpha = 1) {
      context.globalAlpha = Math.max(0, Math.min(1, alpha));
      context.fillStyle = cssOf(colour);
      context.fillRect(Math.round(left), Math.round(top), Math.round(width), Math.round(height));
    },
    sprite({ pixels, originX, originY }, x, y, style = {}) {
      if (pixels.data.length === 0) return;
      context.save();
      context.globalAlpha = Math.max(0, Math.min(1, style.alpha ?? 1));
      context.translate(Math.round(x), Math.round(y));
      context.rotate(style.rotation ?? 0);
      context.scale(style.scaleX ?? 1, style.scaleY ?? 1);
      context.drawImage(canvasOf(pixels, style), -originX, -originY);
      context.restore();
    },
  };
  return painter;
}

function paint(area: Rectangle, draw: (painter: SceneryPainter) => void): OffscreenCanvas {
  const canvas = new OffscreenCanvas(area.width, area.height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as Context;
  context.imageSmoothingEnabled = false;
  context.translate(-area.left, -area.top);
  draw(painterOn(context, area));
  return canvas;
}

export function iconOfKind(form: ObjectForm): OffscreenCanvas {
  if (form.shape === 'area' && isStaging(form)) {
    const area = { left: -8, top: -8, width: 17, height: 17 };
    return paint(area, (painter) => painter.sprite(emblemOf(form.type, inkOf(form)), 0, 0));
  }
  const bounds = boundsOf(newObject(form, sampleCell));
  const longest = Math.max(bounds.width, bounds.height);
  // A figure's art stands taller than its box. Of a large area only the middle is shown, where its emblem is.
  const [half, lift] = form.shape === 'figure' ? [longest / 2 + 7, 5] : [Math.min(longest / 2 + 4, 28), 0];
  const { x, y } = middleOf(bounds);
  return paint(
    grown({ left: Math.round(x), top: Math.round(y) - lift, width: 0, height: 0 }, Math.ceil(half)),
    (painter) => {
      sampleOf(form).drawBehind(painter);
      sampleOf(form).draw(painter);
      if (form.shape !== 'marker') return;
      const { left, top, width, height } = bounds;
      painter.rectangle(left + 2, top, 2, height, white);
      painter.rectangle(left + 4, top, width, height / 3, white, 0.7);
    },
  );
}

export function iconOfTile(tile: Exclude<Tile, 'empty'>, level: Level): OffscreenCanvas {
  const { columns, rows, cells } = newMap('', 1);
  // Spikes stand on the floor. The rest float clear of it.
  const cell = { ...sampleCell, row: sampleCell.row - (tile === 'spikes' ? 0 : 4) };
  cells[cell.row * columns + cell.column] = Cell[tile];
  const area = rectangleOf(cell);
  const chunk = finish(
    bakeChunk(
      new TileGrid({ ...level, columns, rows, cells, objects: [] }),
      settingOf(level.zone, level.seed),
      area,
      [],
    ),
  );
  return paint(grown(area, 2), (painter) => {
    if (tile === 'water') painter.image(chunk.behind, area.left, area.top - 4);
    painter.image(chunk.solid, area.left, area.top + (tile === 'oneWay' ? 4 : 0));
  });
}
