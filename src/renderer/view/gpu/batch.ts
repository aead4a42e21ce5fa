import { pictureHeight, pictureWidth } from '#shared/units';
import { glowTexture } from '../art/glow-texture';
import { type Colour, Pixels } from '../art/pixels';
import type { Area, FramePainter, Shading, SparseImage, Sprite, Style } from '../painter';
import { Atlas, type AtlasRegion } from './atlas';
import { Quads } from './quads';

const white = 0xffffff;
const defaultStyle: Style = {};

const whitePixel = new Pixels(1, 1);
whitePixel.set(0, 0, white);

/** The Painter: turns a frame's drawing into quads over one atlas, which the GPU takes in one call. */
export class Batch implements FramePainter {
  readonly atlas = new Atlas();
  readonly quads = new Quads();
  readonly visible = { left: 0, top: 0, width: pictureWidth, height: pictureHeight };
  private readonly wholePicture = [this.visible];

  /** Collects a frame whose top left is at the given whole pixel of the world. `paint` may run twice. */
  collect(left: number, top: number, paint: (painter: FramePainter) => void): void {
    this.visible.left = left;
    this.visible.top = top;
    this.atlas.nextFrame();
    this.quads.count = 0;
    paint(this);
    if (!this.atlas.isFull) return;
    this.atlas.clear();
    this.quads.count = 0;
    paint(this);
  }

  sprite(sprite: Sprite, x: number, y: number, style: Style = defaultStyle): void {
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
    const isSeen = this.isInView(
      left + Math.min(0, acrossX) + Math.min(0, downX),
      top + Math.min(0, acrossY) + Math.min(0, downY),
      Math.abs(acrossX) + Math.abs(downX),
      Math.abs(acrossY) + Math.abs(downY),
    );
    const region = isSeen && alpha > 0 ? this.atlas.regionOf(sprite.pixels) : undefined;
    if (!region) return;
    this.quads.setColour(tint, alpha, solid, style.additive === true);
    this.quads.setSource(region.left, region.top, width, height);
    this.quads.add(left, top, acrossX, acrossY, downX, downY);
  }

  rectangle(left: number, top: number, width: number, height: number, colour: Colour, alpha = 1): void {
    this.quads.setColour(colour, alpha, 0, false);
    if (alpha > 0) this.stretch(whitePixel, left, top, Math.round(width), Math.round(height));
  }

  glow(x: number, y: number, radius: number, colour: Colour, strength: number): void {
    const roundedRadius = Math.round(radius);
    this.quads.setColour(colour, strength, 0, true);
    if (strength > 0)
      this.stretch(
        glowTexture(roundedRadius),
        x - roundedRadius,
        y - roundedRadius,
        roundedRadius * 2,
        roundedRadius * 2,
      );
  }

  image(
    image: SparseImage,
    left: number,
    top: number,
    within: readonly Area[] = this.wholePicture,
    shading: Shading = defaultStyle,
  ): void {
    const { alpha = 1, tint = white, solid = 0, additive = false } = shading;
    const [x, y] = [Math.round(left), Math.round(top)];
    let region: AtlasRegion | undefined;
    this.quads.setColour(tint, alpha, solid, additive);
    for (const clip of within) {
      for (const area of image.areas) {
        const fromX = Math.max(area.left, clip.left - x);
        const fromY = Math.max(area.top, clip.top - y);
        const width = Math.min(area.left + area.width, clip.left + clip.width - x) - fromX;
        const height = Math.min(area.top + area.height, clip.top + clip.height - y) - fromY;
        if (width <= 0 || height <= 0) continue;
        region ??= this.atlas.regionOf(image.pixels);
        if (!region) return;
        this.quads.setSource(region.left + fromX, region.top + fromY, width, height);
        this.quads.add(x + fromX - this.visible.left, y + fromY - this.visible.top, width, 0, 0, height);
      }
    }
  }

  wash(colour: Colour, alpha: number): void {
    this.quads.wash(colour, alpha);
  }

  private stretch(pixels: Pixels, left: number, top: number, width: number, height: number): void {
    const x = Math.round(left) - this.visible.left;
    const y = Math.round(top) - this.visible.top;
    const region = this.isInView(x, y, width, height) ? this.atlas.regionOf(pixels) : undefined;
    if (!region) return;
    this.quads.setSource(region.left, region.top, pixels.width, pixels.height);
    this.quads.add(x, y, width, 0, 0, height);
  }

  private isInView(x: number, y: number, width: number, height: number): boolean {
    return x < this.visible.width && y < this.visible.height && x + width > 0 && y + height > 0;
  }
}
