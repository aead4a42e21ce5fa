import { pictureHeight, pictureWidth } from '#shared/units';
import { lightPool } from '../art/light-pool';
import { type Colour, Pixels } from '../art/pixels';
import type { Area, SceneryPainter, Shading, Sheet, Sprite, Style } from '../painter';
import { Atlas, type Region } from './atlas';
import { Quads } from './quads';

const white = 0xffffff;
const plain: Style = {};

const blank = new Pixels(1, 1);
blank.set(0, 0, white);

/** The Painter: turns a frame's drawing into quads over one atlas, which the GPU takes in one call. */
export class Batch implements SceneryPainter {
  readonly atlas = new Atlas();
  readonly quads = new Quads();
  readonly visible = { left: 0, top: 0, width: pictureWidth, height: pictureHeight };
  private readonly everywhere = [this.visible];

  /** Collects a frame whose top left is at the given whole pixel of the world. `paint` may run twice. */
  collect(left: number, top: number, paint: (painter: SceneryPainter) => void): void {
    this.visible.left = left;
    this.visible.top = top;
    this.quads.count = 0;
    paint(this);
    if (!this.atlas.isFull) return;
    this.atlas.empty();
    this.quads.count = 0;
    paint(this);
  }

  sprite(sprite: Sprite, x: number, y: number, style: Style = plain): void {
    const { scaleX = 1, scaleY = 1, rotation = 0, alpha = 1, tint = white, solid = 0 } = style;
    const { width, height } = sprite.pixels;
    const atX = Math.round(x) - this.visible.left;
    const atY = Math.round(y) - this.visible.top;
    const cos = rotation === 0 ? 1 : Math.cos(rotation);
    const sin = rotation === 0 ? 0 : Math.sin(rotation);
    const acrossX = width * scaleX * cos;
    const acrossY = width * scaleX * sin;
    const downX = -height * scaleY * sin;
    const downY = height * scaleY * cos;
    const left = atX - sprite.originX * scaleX * cos + sprite.originY * scaleY * sin;
    const top = atY - sprite.originX * scaleX * sin - sprite.originY * scaleY * cos;
    const isSeen = this.shows(
      left + Math.min(0, acrossX) + Math.min(0, downX),
      top + Math.min(0, acrossY) + Math.min(0, downY),
      Math.abs(acrossX) + Math.abs(downX),
      Math.abs(acrossY) + Math.abs(downY),
    );
    const region = isSeen && alpha > 0 ? this.atlas.regionOf(sprite.pixels) : undefined;
    if (!region) return;
    this.quads.ink(tint, alpha, solid, style.additive === true);
    this.quads.source(region.left, region.top, width, height);
    this.quads.add(left, top, acrossX, acrossY, downX, downY);
  }

  rectangle(left: number, top: number, width: number, height: number, colour: Colour, alpha = 1): void {
    this.quads.ink(colour, alpha, 0, false);
    if (alpha > 0) this.stretch(blank, left, top, Math.round(width), Math.round(height));
  }

  glow(x: number, y: number, radius: number, colour: Colour, strength: number): void {
    const reach = Math.round(radius);
    this.quads.ink(colour, strength, 0, true);
    if (strength > 0) this.stretch(lightPool(reach), x - reach, y - reach, reach * 2, reach * 2);
  }

  sheet(
    sheet: Sheet,
    left: number,
    top: number,
    within: readonly Area[] = this.everywhere,
    shading: Shading = plain,
  ): void {
    const { alpha = 1, tint = white, solid = 0, additive = false } = shading;
    const [x, y] = [Math.round(left), Math.round(top)];
    let region: Region | undefined;
    this.quads.ink(tint, alpha, solid, additive);
    for (const opening of within) {
      for (const area of sheet.areas) {
        const fromX = Math.max(area.left, opening.left - x);
        const fromY = Math.max(area.top, opening.top - y);
        const width = Math.min(area.left + area.width, opening.left + opening.width - x) - fromX;
        const height = Math.min(area.top + area.height, opening.top + opening.height - y) - fromY;
        if (width <= 0 || height <= 0) continue;
        region ??= this.atlas.regionOf(sheet.pixels);
        if (!region) return;
        this.quads.source(region.left + fromX, region.top + fromY, width, height);
        this.quads.add(x + fromX - this.visible.left, y + fromY - this.visible.top, width, 0, 0, height);
      }
    }
  }

  private stretch(pixels: Pixels, left: number, top: number, width: number, height: number): void {
    const x = Math.round(left) - this.visible.left;
    const y = Math.round(top) - this.visible.top;
    const region = this.shows(x, y, width, height) ? this.atlas.regionOf(pixels) : undefined;
    if (!region) return;
    this.quads.source(region.left, region.top, pixels.width, pixels.height);
    this.quads.add(x, y, width, 0, 0, height);
  }

  private shows(x: number, y: number, width: number, height: number): boolean {
    return x < this.visible.width && y < this.visible.height && x + width > 0 && y + height > 0;
  }
}
