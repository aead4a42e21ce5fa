import { ticksOf } from '#game/replay/replay';
import { World } from '#game/world/world';
import { pictureHeight, pictureWidth, ticksPerSecond } from '#shared/units';
import { hash } from '#view/art/noise';
import { wrap } from '#view/art/numbers';
import { bakeSprite } from '#view/art/pixel-canvas';
import { Batch } from '#view/gpu/batch';
import { Display } from '#view/gpu/display';
import { View, type ViewOptions } from '#view/view';
import type { BusyStretch } from './busiest-scene';

const spriteCount = 5000;
const ball = bakeSprite(8, 8, (art) => art.disc(0, 0, 8, (x, y) => 0x806040 + x * 0x70000 + y * 0x500));
const xOf = (index: number, seconds: number) =>
  wrap((index * 0.618 + seconds * hash(index) * 0.2) * pictureWidth, pictureWidth);
const yOf = (index: number, seconds: number) =>
  wrap(hash(index, 1) * pictureHeight + seconds * 30, pictureHeight);

const canvas = () => document.body.appendChild(document.createElement('canvas'));

/** Calls `frame` on each refresh, and counts the frames made a second once the warm-up is over. */
async function framesPerSecond(warmUp: number, span: number, frame: (seconds: number) => void) {
  const start = await new Promise(requestAnimationFrame);
  const times: number[] = [];
  for (let seconds = 0; seconds < warmUp + span; ) {
    frame(seconds);
    await new Promise(requestAnimationFrame);
    seconds = (performance.now() - start) / 1000;
    if (seconds >= warmUp) times.push(seconds);
  }
  return (times.length - 1) / (times.at(-1) - times[0]);
}

const contests = {
  /** The rules and the view together, in real time, as in play. */
  async scene({ level, replay, from, warmUp, span }: BusyStretch, quality: ViewOptions['quality']) {
    const world = new World(level, replay.savePoint);
    const ticks = ticksOf(replay.spans);
    const step = () => world.step(ticks.next().value || [{ held: 0, aim: null }]);
    while (world.tick < from) step();
    const view = new View(canvas());
    view.options = { shake: 1, flash: 1, quality };
    view.show(world);
    view.draw(1);
    let drawCalls = 0;
    let played = 0;
    const fps = await framesPerSecond(warmUp, span, (seconds) => {
      for (; played < seconds * ticksPerSecond; played++) {
        step();
        view.afterStep();
      }
      view.draw(1 - (played - seconds * ticksPerSecond));
      drawCalls = Math.max(drawCalls, view.gpuStats.drawCalls);
    });
    return { fps, drawCalls, isLowQuality: view.isLowQuality };
  },

  ours(span: number) {
    const batch = new Batch();
    const display = new Display(canvas(), batch);
    return framesPerSecond(0.7, span, (seconds) => {
      batch.collect(0, 0, (painter) => {
        for (let index = 0; index < spriteCount; index++)
          painter.sprite(ball, xOf(index, seconds), yOf(index, seconds));
      });
      display.present();
    });
  },

  async phaser(span: number) {
    const Phaser = await import('phaser');
    const art = new OffscreenCanvas(16, 16);
    art.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(ball.pixels.data), 16), 0, 0);
    // A Blitter is Phaser's quickest way to draw many sprites, and the nearest to our batch.
    const bobs = await new Promise<Phaser.GameObjects.Bob[]>((ready) => {
      function create() {
        this.textures.addImage('ball', art.transferToImageBitmap());
        const blitter = this.add.blitter(-8, -8, 'ball');
        ready(Array.from({ length: spriteCount }, () => blitter.create(0, 0)));
      }
      const size = { width: pictureWidth, height: pictureHeight };
      new Phaser.Game({
        type: Phaser.WEBGL,
        ...size,
        pixelArt: true,
        banner: false,
        audio: { noAudio: true },
        scene: { create },
      });
    });
    return framesPerSecond(0.7, span, (seconds) => {
      for (let index = 0; index < spriteCount; index++)
        bobs[index].setPosition(xOf(index, seconds), yOf(index, seconds));
    });
  },
};

export type Contests = typeof contests;
Object.assign(window, { contests });
