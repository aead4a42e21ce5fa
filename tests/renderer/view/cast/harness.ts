import { World } from '#game/world/world';
import { room, script } from '#support/scene';
import { Cast } from '#view/cast/cast';

/** A painter that keeps a list of what it is asked to draw. */
export function recordingPainter(visible = { left: 0, top: 100, width: 640, height: 360 }) {
  const [sprites, rectangles, glows] = [[], [], []];
  return {
    visible,
    sprites,
    rectangles,
    glows,
    sprite: (sprite, x, y, style = {}) => sprites.push({ sprite, x, y, style }),
    rectangle: (...values) => rectangles.push(values),
    glow: (...values) => glows.push(values),
  };
}

/** Each drawn pixel's colour, by its place. */
export function pixelsOf({ sprites }) {
  const colours = new Map();
  for (const { sprite, x, y, style } of sprites) {
    const { width, height, data } = sprite.pixels;
    const bytes = new DataView(data.buffer);
    for (let index = 0; index < width * height; index++) {
      const along = (index % width) - sprite.originX;
      const place = [
        x + (style.scaleX < 0 ? -1 - along : along),
        y + Math.floor(index / width) - sprite.originY,
      ];
      if (data[4 * index + 3] > 0) colours.set(place.join(), bytes.getUint32(4 * index) >>> 8);
    }
  }
  return colours;
}

/** Steps a test room and its Cast together, as the view does. */
export class CastHarness {
  cast = new Cast();

  constructor(options = {}) {
    this.world = new World(room(options));
    this.hero = this.world.heroes[0];
  }

  get pose() {
    return this.cast.poseOf(this.hero);
  }

  step(commands) {
    this.world.step(commands);
    this.cast.step(this.world);
  }

  play(...lines) {
    for (const commands of script(...lines)) this.step(commands);
    return this;
  }

  /** What `look` gives after each tick. */
  watch(line, look = () => this.pose) {
    return script(line).map((commands) => {
      this.step(commands);
      return look();
    });
  }

  frame(interpolation = 1, painter = recordingPainter()) {
    this.cast.drawBehind(painter, this.world, interpolation);
    this.cast.draw(painter, this.world, interpolation);
    return painter;
  }
}
