import { describe, expect, test } from 'vitest';
import { eventTypes } from '#game/events';
import { World } from '#game/world/world';
import { zones } from '#level/zones';
import { command } from '#shared/command';
import { ticksPerSecond } from '#shared/units';
import { Film } from '#support/film';
import { room } from '#support/scene';
import { worldHash } from '#support/world-hash';
import { mostParticles } from '#view/effects/particles';

const filmOf = (zone = 'foundry', areas = {}) => new Film(new World({ ...room(areas), zone }));

/** A tick in which the given things happen to the hero. */
function stepWith(film, ...types) {
  const { world, stage } = film;
  const [{ id, x, middleY }] = world.heroes;
  world.step([command()]);
  for (const type of types) world.events.push({ type, source: id, x, y: middleY, dx: 1, dy: 0 });
  stage.afterStep();
}

const linear = Array.from({ length: 256 }, (_, level) => (level / 255) ** 2.2);

/** The relative luminance of each pixel of an area. */
function luminances({ data, width: stride }, { left, top, width, height }) {
  return new Float32Array(width * height).map((_, index) => {
    const at = ((top + Math.floor(index / width)) * stride + left + (index % width)) * 4;
    return 0.2126 * linear[data[at]] + 0.7152 * linear[data[at + 1]] + 0.0722 * linear[data[at + 2]];
  });
}

/**
 * The most flashes in any one second, much as WCAG counts them: a rise and a fall of a tenth of full
 * luminance, over a quarter of a patch that is a third of the picture each way.
 */
function flashesPerSecond(frames) {
  const extremes = frames[0].slice();
  const ways = new Int8Array(extremes.length);
  const turns = Array.from(extremes, () => []);
  frames.forEach((frame, tick) => {
    frame.forEach((now, pixel) => {
      const change = now - extremes[pixel];
      if (change * ways[pixel] > 0) extremes[pixel] = now;
      else if (Math.abs(change) >= 0.1) {
        ways[pixel] = Math.sign(change);
        extremes[pixel] = now;
        turns[pixel].push(tick);
      }
    });
  });
  const rates = turns.map((ticks) =>
    Math.max(
      0,
      ...ticks.map((from) => ticks.filter((tick) => tick >= from && tick < from + ticksPerSecond).length / 2),
    ),
  );
  return rates.sort((a, b) => b - a)[Math.floor(rates.length / 4)];
}

describe('flashes', () => {
  const aroundHero = { left: 200, top: 150, width: 213, height: 120 };

  test.each([
    ['parry', 8],
    ['echoPop', 6],
    ['enemyDeath', 10],
    ['fire', 10],
  ])('a %s every %i ticks flashes no more than three times a second', (type, every) => {
    const film = filmOf('cistern');
    const frames = Array.from({ length: 66 }, (_, tick) => {
      stepWith(film, ...(tick % every === 1 ? [type] : []));
      return luminances(film.frame(aroundHero), aroundHero);
    });
    expect(flashesPerSecond(frames)).toBeLessThanOrEqual(3);
  });

  test('the measure does catch a strobe', () => {
    const strobe = Array.from({ length: 66 }, (_, tick) =>
      new Float32Array(8).fill(tick % 12 < 6 ? 0.1 : 0.3),
    );
    expect(flashesPerSecond(strobe)).toBe(5);
  });

  test('however many are asked for, the whole picture dips at most three times a second', () => {
    const film = filmOf();
    const dips = [];
    let last = 0;
    for (let tick = 0; tick < 240; tick++) {
      stepWith(film, 'parry', 'hurt', 'echoPop');
      if (tick % 10 === 9) film.stage.effects.flash.clear();
      let veil = 0;
      const rectangle = (...given) => {
        veil = given[5];
      };
      film.stage.effects.flash.draw({ visible: {}, rectangle, glow() {} });
      if (veil > last) dips.push(tick);
      last = veil;
    }
    expect(dips.length).toBeGreaterThan(6);
    expect(dips.slice(3).every((tick, index) => tick - dips[index] >= ticksPerSecond)).toBe(true);
  });
});

describe.each([
  [1, false],
  [0, true],
])('with shake and flash at %i', (setting, isUnmoved) => {
  test(`a parry ${isUnmoved ? 'leaves' : 'changes'} the camera and the light`, () => {
    const [calm, struck] = [[], ['parry']].map((events) => {
      const film = filmOf();
      film.stage.staging = { shake: setting, flash: setting, isLight: false };
      stepWith(film, ...events);
      const far = luminances(film.frameAt(0, 100), { left: 0, top: 0, width: 100, height: 100 });
      return { corner: JSON.stringify(film.stage.corner(1)), light: far.join() };
    });
    expect(struck.corner === calm.corner).toBe(isUnmoved);
    expect(struck.light === calm.light).toBe(isUnmoved);
  });
});

test('every event can be shown, in air and under water, and what it leaves is soon gone', () => {
  for (const film of [filmOf(), filmOf('cistern', { water: [[10, 16, 20, 4]] })]) {
    const { quads } = film.batch;
    for (const type of eventTypes) {
      stepWith(film, type);
      film.batch.collect(0, 100, (painter) => film.stage.paint(painter, 0.5));
      expect(quads.places.subarray(0, quads.count * 16).every(Number.isFinite), type).toBe(true);
      expect(film.stage.effects.particles.count).toBeLessThanOrEqual(mostParticles);
    }
    for (let tick = 0; tick < 180; tick++) stepWith(film);
    // Drips and steam go on.
    expect(film.stage.effects.particles.count).toBeLessThan(30);
  }
});

test('a jump in time shows what a fresh look at that moment would', () => {
  const film = filmOf();
  const moment = film.world.snapshot();
  const fresh = Buffer.from(film.frame().data);
  for (let tick = 0; tick < 50; tick++) film.step([command('right', 'run')]);
  stepWith(film, 'parry', 'enemyDeath');
  film.world.restore(moment);
  film.stage.jumpInTime();
  expect(fresh.equals(film.frame().data)).toBe(true);
});

test('being watched does not change the world', () => {
  const film = filmOf();
  const unseen = new World(film.world.level);
  for (let tick = 0; tick < 40; tick++) {
    const commands = [command('right', tick % 20 < 9 ? 'jump' : 'fire')];
    film.step(commands);
    film.batch.collect(0, 100, (painter) => film.stage.paint(painter, 0.5));
    unseen.step(commands);
  }
  expect(worldHash(film.world)).toBe(worldHash(unseen));
});

describe.each(zones)('in the %s', (zone) => {
  const film = filmOf(zone, {
    spikes: [[24, 19, 3]],
    solid: [
      [0, 0, 13, 12],
      [30, 14, 3, 2],
    ],
  });

  test('no pixel is left unpainted where the distance is skipped', () => {
    const { data } = film.frameAt(13, 77);
    expect(new Uint32Array(data.buffer).includes(0xff000000)).toBe(false);
  });

  test('in greyscale, spikes and the lit floor stand out from everything behind the play', () => {
    const frame = film.frameAt(0, 100);
    const brightness = (area, rank) =>
      luminances(frame, area)
        .sort()
        .at(-Math.ceil(area.width * area.height * rank));
    const backdrop = brightness({ left: 0, top: 100, width: 640, height: 100 }, 0.05);
    const floor = brightness({ left: 440, top: 220, width: 200, height: 1 }, 0.5);
    const spikes = brightness({ left: 384, top: 208, width: 48, height: 12 }, 0.1);
    expect(floor).toBeGreaterThan(backdrop * 1.5);
    expect(spikes).toBeGreaterThan(floor);
  });
});
