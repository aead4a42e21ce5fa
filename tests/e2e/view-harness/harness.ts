import { World } from '#game/world/world';
import type { Level } from '#level/level';
import { command } from '#shared/command';
import { pictureHeight, pictureWidth } from '#shared/units';
import { HeadlessView } from '#support/headless-view';
import { View } from '#view/view';

const canvas = document.querySelector('canvas');
const view = new View(canvas);
view.options = { shake: 1, flash: 1, quality: 'full' };
const gl = canvas.getContext('webgl2');
const loseContextExtension = gl.getExtension('WEBGL_lose_context');
let headless: HeadlessView;

const next = (event: string) =>
  new Promise((resolve) => canvas.addEventListener(event, () => setTimeout(resolve), { once: true }));

/** A View on a real canvas, for the browser tests to drive. */
const harness = {
  /** Plays the same few moves in the real view and in the headless one. */
  play(level: Level) {
    const world = new World(level);
    headless = new HeadlessView(new World(level));
    view.show(world);
    for (let tick = 0; tick < 40; tick++) {
      const commands = [tick < 30 ? command('left', 'run') : command('left', 'jump', 'push', 'fire')];
      world.step(commands);
      view.afterStep();
      headless.step(commands);
    }
  },

  /** Draws a frame, and returns the fraction of its pixels that match the headless view's. */
  matchingFraction() {
    view.draw(1);
    const drawn = new Uint8Array(pictureWidth * pictureHeight * 4);
    gl.readPixels(0, 0, pictureWidth, pictureHeight, gl.RGBA, gl.UNSIGNED_BYTE, drawn);
    const expected = headless.frame().data;
    let alike = 0;
    for (let y = 0; y < pictureHeight; y++) {
      for (let x = 0; x < pictureWidth; x++) {
        const [at, flipped] = [y, pictureHeight - 1 - y].map((row) => (row * pictureWidth + x) * 4);
        if ([0, 1, 2, 3].every((part) => Math.abs(drawn[flipped + part] - expected[at + part]) <= 4)) alike++;
      }
    }
    return alike / (pictureWidth * pictureHeight);
  },

  async loseAndRegainContext() {
    loseContextExtension.loseContext();
    await next('webglcontextlost');
    view.draw(1);
    loseContextExtension.restoreContext();
    await next('webglcontextrestored');
  },

  /** Shows the level `loads` times with different seeds, and counts the WebGL objects created meanwhile. */
  objectsMadeOver(level: Level, loads: number) {
    let made = 0;
    for (const name of [
      'createTexture',
      'createBuffer',
      'createProgram',
      'createVertexArray',
      'createFramebuffer',
    ]) {
      const create = gl[name].bind(gl);
      gl[name] = () => {
        made++;
        return create();
      };
    }
    for (let seed = 0; seed < loads; seed++) {
      view.show(new World({ ...level, seed }));
      view.draw(1);
    }
    return made;
  },

  view,
};

export type Harness = typeof harness;
Object.assign(window, { harness });
