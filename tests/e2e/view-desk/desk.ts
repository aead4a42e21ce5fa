import { World } from '#game/world/world';
import type { Level } from '#level/level';
import { command } from '#shared/command';
import { pictureHeight, pictureWidth } from '#shared/units';
import { Film } from '#support/film';
import { View } from '#view/view';

const canvas = document.querySelector('canvas');
const view = new View(canvas);
view.options = { shake: 1, flash: 1, quality: 'full' };
const gl = canvas.getContext('webgl2');
const loser = gl.getExtension('WEBGL_lose_context');
let film: Film;

const next = (event: string) =>
  new Promise((heard) => canvas.addEventListener(event, () => setTimeout(heard), { once: true }));

/** A View on a real canvas, for the tests to work. */
const desk = {
  /** Plays the same few moves through the view and through its likeness in software. */
  play(level: Level) {
    const world = new World(level);
    film = new Film(new World(level));
    view.show(world);
    for (let tick = 0; tick < 40; tick++) {
      const commands = [tick < 30 ? command('left', 'run') : command('left', 'jump', 'push', 'fire')];
      world.step(commands);
      view.afterStep();
      film.step(commands);
    }
  },

  /** Draws a frame, and gives the share of its pixels that are as the software drew them. */
  likeness() {
    view.draw(1);
    const drawn = new Uint8Array(pictureWidth * pictureHeight * 4);
    gl.readPixels(0, 0, pictureWidth, pictureHeight, gl.RGBA, gl.UNSIGNED_BYTE, drawn);
    const expected = film.frame().data;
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
    loser.loseContext();
    await next('webglcontextlost');
    view.draw(1);
    loser.restoreContext();
    await next('webglcontextrestored');
  },

  /** Shows the level under so many seeds, and counts what WebGL was asked to make meanwhile. */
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

export type Desk = typeof desk;
Object.assign(window, { desk });
