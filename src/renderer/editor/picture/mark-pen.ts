import type { Point, Rectangle } from '#level/level';
import type { Colour } from '#view/art/pixels';
import type { SceneryPainter, Sprite } from '#view/painter';
import { partWithin, pointAlong, spacedAlong } from '#view/survey/segments';
import { grown } from '../geometry';
import type { Viewport } from '../viewport';

export const inks = {
  dark: 0x0d080d,
  plain: 0xfff3d6,
  selected: 0xffd84a,
  wire: 0x9bf06a,
  problem: 0xff4d5e,
  warning: 0xffa45e,
  echo: 0x7fe3ff,
} as const;

/** Draws marks at places of the world, in lines that are as thick at any zoom. */
export class MarkPen {
  constructor(
    readonly painter: SceneryPainter,
    readonly viewport: Viewport,
  ) {}

  fill(area: Rectangle, colour: Colour, alpha: number): void {
    const { left, top, width, height } = this.viewport.areaInPicture(area);
    this.painter.rectangle(left, top, Math.max(2, width), Math.max(2, height), colour, alpha);
  }

  /** A line around an area, `gap` pixels of the picture outside it. */
  frame(area: Rectangle, colour: Colour, alpha = 1, gap = 1): void {
    const { painter } = this;
    const { left, top, width, height } = grown(this.viewport.areaInPicture(area), gap);
    painter.rectangle(left, top, width, 1, colour, alpha);
    painter.rectangle(left, top + height - 1, width, 1, colour, alpha);
    painter.rectangle(left, top + 1, 1, height - 2, colour, alpha);
    painter.rectangle(left + width - 1, top + 1, 1, height - 2, colour, alpha);
  }

  dot(point: Point, colour: Colour, alpha = 1): void {
    const { x, y } = this.viewport.toPicture(point);
    this.painter.rectangle(x - 1, y - 1, 2, 2, colour, alpha);
  }

  dottedLine(from: Point, to: Point, colour: Colour): void {
    const ends = partWithin(from, to, this.viewport.visible)?.map((share) => pointAlong(from, to, share));
    for (const point of spacedAlong(ends ?? [], 4 / this.viewport.zoom)) this.dot(point, colour);
  }

  sprite(sprite: Sprite, point: Point): void {
    const { x, y } = this.viewport.toPicture(point);
    this.painter.sprite(sprite, x, y);
  }
}
