import { clamp } from '#game/maths';
import type { Point, Rectangle } from '#level/level';
import { pictureHeight, pictureWidth } from '#shared/units';
import { middleOf } from './geometry';

/** Each step doubles or halves. The least shows the whole of the largest map. */
const zooms = { least: 1 / 64, most: 2 };
const middle = { x: pictureWidth / 2, y: pictureHeight / 2 };

/** Which part of the map is in the picture. */
export class Viewport {
  /** Pixels of the picture to one of the world. */
  zoom = 1;
  /** The point of the world in the middle of the picture. It stays on the map, so the map is never lost. */
  private centre: Point = middle;

  constructor(private readonly map: () => Rectangle) {}

  /** The point of the world at the picture's top left. It is a whole pixel of both. */
  get corner(): Point {
    const { centre, zoom } = this;
    const step = Math.max(1, 1 / zoom);
    const whole = (value: number): number => Math.round(value / step) * step;
    return { x: whole(centre.x - middle.x / zoom), y: whole(centre.y - middle.y / zoom) };
  }

  get visible(): Rectangle {
    const { corner, zoom } = this;
    return { left: corner.x, top: corner.y, width: pictureWidth / zoom, height: pictureHeight / zoom };
  }

  toWorld({ x, y }: Point): Point {
    const { corner, zoom } = this;
    return { x: corner.x + x / zoom, y: corner.y + y / zoom };
  }

  toPicture({ x, y }: Point): Point {
    const { corner, zoom } = this;
    return { x: (x - corner.x) * zoom, y: (y - corner.y) * zoom };
  }

  areaInPicture({ left, top, width, height }: Rectangle): Rectangle {
    const { x, y } = this.toPicture({ x: left, y: top });
    return { left: x, top: y, width: width * this.zoom, height: height * this.zoom };
  }

  centreOn({ x, y }: Point): void {
    const { width, height } = this.map();
    this.centre = { x: clamp(x, 0, width), y: clamp(y, 0, height) };
  }

  /** Brings a point into the picture, with as little as can be of what lies outside the map. */
  reveal({ x, y }: Point): void {
    const [{ width, height }, { visible }] = [this.map(), this];
    const within = (at: number, size: number, seen: number): number =>
      size <= seen ? size / 2 : clamp(at, seen / 2, size - seen / 2);
    this.centreOn({ x: within(x, width, visible.width), y: within(y, height, visible.height) });
  }

  /** By pixels of the picture. */
  pan(x: number, y: number): void {
    this.centreOn({ x: this.centre.x + x / this.zoom, y: this.centre.y + y / this.zoom });
  }

  /** Zooms in, or out if `steps` is negative. What is at the point `about` of the picture stays there. */
  zoomBy(steps: number, about: Point = middle): void {
    const before = this.toWorld(about);
    this.zoom = clamp(this.zoom * 2 ** steps, zooms.least, zooms.most);
    const after = this.toWorld(about);
    this.centreOn({ x: this.centre.x + before.x - after.x, y: this.centre.y + before.y - after.y });
  }

  showWhole(): void {
    const map = this.map();
    const fits = Math.min(pictureWidth / map.width, pictureHeight / map.height);
    this.zoom = clamp(2 ** Math.floor(Math.log2(fits)), zooms.least, 1);
    this.centreOn(middleOf(map));
  }
}
