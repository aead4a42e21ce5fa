/** The parts of the high-contrast picture: dimmed scenery, and outlines that say what each thing is to the player. */
import { Cell } from '#level/level';
import { tileSize } from '#shared/units';
import type { Colour } from './art/pixels';
import type { FramePainter, SceneryPainter } from './painter';
import { spikeDirections } from './terrain/spikes';
import type { TileGrid } from './terrain/tile-grid';

/** They differ in brightness too, and a hero's is twice as thick. */
export const outlines = {
  hero: { colour: 0xffffff, thickness: 2 },
  threat: { colour: 0xff6a4a, thickness: 1 },
  thing: { colour: 0xffe94a, thickness: 1 },
} as const;

export interface Outline {
  readonly colour: Colour;
  readonly thickness: number;
}

const dimming = 0.8;
const floorColour = 0xffffff;
const wallColour = 0x9aa0b0;

/** What is fainter than this is a trail or a light, and no part of a figure. */
const leastAlpha = 0.9;

type Side = readonly [across: number, down: number];
const sides: readonly Side[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** A painter that draws a rim round each picture in place of the picture. Draw through it first, and then as usual. */
export function outlining(painter: SceneryPainter, { colour, thickness }: Outline): SceneryPainter {
  return {
    visible: painter.visible,
    sprite(sprite, x, y, style = {}) {
      if (style.additive || (style.alpha ?? 1) < leastAlpha) return;
      const silhouette = { ...style, tint: colour, solid: 1 };
      for (const [across, down] of sides)
        painter.sprite(sprite, x + across * thickness, y + down * thickness, silhouette);
    },
    rectangle() {},
    glow() {},
    image() {},
  };
}

/** Darkens all that has been drawn so far. */
export function dim(painter: FramePainter): void {
  painter.wash(0x000000, dimming);
}

/** Draws a line wherever rock meets open air, along each ledge, and at the root of spikes. */
export function outlineTerrain(painter: SceneryPainter, grid: TileGrid): void {
  grid.eachCell(painter.visible, 0, (column, row) => {
    const [x, y] = [column * tileSize, row * tileSize];
    const line = ([across, down]: Side, colour: Colour, thickness: number): void =>
      painter.rectangle(
        across > 0 ? x + tileSize - thickness : x,
        down > 0 ? y + tileSize - thickness : y,
        across === 0 ? tileSize : thickness,
        down === 0 ? tileSize : thickness,
        colour,
      );
    if (grid.isSolid(column, row)) {
      for (const side of sides) {
        const [across, down] = side;
        if (grid.has(column + across, row + down, Cell.solid | Cell.spikes)) continue;
        if (down < 0) line(side, floorColour, 2);
        else line(side, wallColour, 1);
      }
    } else if (grid.has(column, row, Cell.spikes)) {
      for (const [across, down] of spikeDirections(grid, column, row))
        line([-across, -down], outlines.threat.colour, 3);
    } else if (grid.has(column, row, Cell.oneWay)) {
      // Dashed, since it can be passed from below.
      for (const from of [1, 9]) painter.rectangle(x + from, y, 6, 2, floorColour);
    }
  });
}
