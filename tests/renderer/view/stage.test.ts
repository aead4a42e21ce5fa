import { describe, expect, test } from 'vitest';
import { eventTypes } from '#game/events';
import { World } from '#game/world/world';
import { zones } from '#level/zones';
import { command } from '#shared/command';
import { ticksPerSecond } from '#shared/units';
import { HeadlessView } from '#support/headless-view';
import { room, script, thing } from '#support/scene';
import { worldHash } from '#support/world-hash';
import { maxParticles } from '#view/effects/particles';

const viewOf = (zone = 'foundry', areas = {}) => new HeadlessView(new World({ ...room(areas), zone }));

/** A tick in which the given things happen to the hero. */
function stepWith(view, ...types) {
  const { world, stage } = view;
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
    ['echoCall', 6],
    ['echoRelay', 6],
    ['echoBroken', 10],
    ['enemyDeath', 10],
    ['fire', 10],
  ])('a %s every %i ticks flashes no more than three times a second', (type, every) => {
    const view = viewOf('cistern');
    const frames = Array.from({ length: 66 }, (_, tick) => {
      stepWith(view, ...(tick % every === 1 ? [type] : []));
      return luminances(view.frame(aroundHero), aroundHero);
    });
    expect(flashesPerSecond(frames)).toBeLessThanOrEqual(3);
  });

  test('the measure does catch a strobe', () => {
    const strobe = Array.from({ length: 66 }, (_, tick) =>
      new Float32Array(8).fill(tick % 12 < 6 ? 0.1 : 0.3),
    );
    expect(flashesPerSecond(strobe)).toBe(5);
  });

  test('however many are asked for, the whole picture dims at most three times a second', () => {
    const view = viewOf();
    const dips = [];
    let last = 0;
    for (let tick = 0; tick < 240; tick++) {
      stepWith(view, 'parry', 'hurt', 'echoPop');
      if (tick % 10 === 9) view.stage.effects.flash.clear();
      let dimming = 0;
      const wash = (_colour, alpha) => {
        dimming = alpha;
      };
      view.stage.effects.flash.draw({ wash, glow() {} });
      if (dimming > last) dips.push(tick);
      last = dimming;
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
      const view = viewOf();
      view.stage.settings = { shake: setting, flash: setting, isLowQuality: false };
      stepWith(view, ...events);
      const far = luminances(view.frameAt(0, 100), { left: 0, top: 0, width: 100, height: 100 });
      return { corner: JSON.stringify(view.stage.cameraPosition(1)), light: far.join() };
    });
    expect(struck.corner === calm.corner).toBe(isUnmoved);
    expect(struck.light === calm.light).toBe(isUnmoved);
  });
});

test.each([
  ['hero', 'pop', true],
  ['called echo', 'call', false],
])('a banked Dive shakes the picture only if the hero lands it: the %s', (_, verb, shakes) => {
  const view = viewOf();
  for (const commands of script('15 jump', '1 down fire', '1 push', '90', `1 ${verb}`)) view.step(commands);
  view.stage.effects.clear();
  const hasLanded = () => view.world.events.some(({ type }) => type === 'diveLand');
  for (let tick = 0; tick < 60 && !hasLanded(); tick++) view.step([command()]);
  expect(hasLanded()).toBe(true);
  expect(view.stage.effects.particles.count).toBeGreaterThan(10);
  expect(view.stage.effects.shake.offset(1).y !== 0).toBe(shakes);
});

test('a flood has the same splashes and bubbles as water tiles', () => {
  const flood = thing('flood', [10, 16, 20, 4], { channel: 'a', travelY: 16 });
  const [inTiles, inFlood] = [{ water: [[10, 16, 20, 4]] }, { things: [flood] }].map((water) => {
    const view = viewOf('cistern', { ...water, spawn: [20, 8] });
    return Array.from({ length: 120 }, () => {
      stepWith(view);
      return view.stage.effects.particles.count;
    });
  });
  expect(Math.max(...inTiles)).toBeGreaterThan(20);
  expect(inFlood).toEqual(inTiles);
});

test('every event can be shown, in air and under water, and its particles soon expire', () => {
  for (const view of [viewOf(), viewOf('cistern', { water: [[10, 16, 20, 4]] })]) {
    const { quads } = view.batch;
    for (const type of eventTypes) {
      stepWith(view, type);
      view.batch.collect(0, 100, (painter) => view.stage.paint(painter, 0.5));
      expect(quads.positions.subarray(0, quads.count * 16).every(Number.isFinite), type).toBe(true);
      expect(view.stage.effects.particles.count).toBeLessThanOrEqual(maxParticles);
    }
    for (let tick = 0; tick < 180; tick++) stepWith(view);
    // Drips and steam go on.
    expect(view.stage.effects.particles.count).toBeLessThan(30);
  }
});

test('after a restore, the picture is the same as it first was at that tick', () => {
  const view = viewOf();
  const snapshot = view.world.snapshot();
  const fresh = Buffer.from(view.frame().data);
  for (let tick = 0; tick < 50; tick++) view.step([command('right', 'run')]);
  stepWith(view, 'parry', 'enemyDeath');
  view.world.restore(snapshot);
  view.stage.jumpInTime();
  expect(fresh.equals(view.frame().data)).toBe(true);
});

test('drawing does not change the world', () => {
  const view = viewOf();
  const undrawn = new World(view.world.level);
  for (let tick = 0; tick < 40; tick++) {
    const commands = [command('right', tick % 20 < 9 ? 'jump' : 'fire')];
    view.step(commands);
    view.batch.collect(0, 100, (painter) => view.stage.paint(painter, 0.5));
    undrawn.step(commands);
  }
  expect(worldHash(view.world)).toBe(worldHash(undrawn));
});

test('water has no foam where a flood has risen over it', () => {
  const foamWith = (things) => {
    const view = viewOf('cistern', { water: [[22, 18, 6, 2]], things });
    return Math.max(...luminances(view.frameAt(0, 100), { left: 380, top: 187, width: 8, height: 6 }));
  };
  expect(foamWith([thing('flood', [22, 14, 6, 6])])).toBeLessThan(foamWith([]) / 2);
});

describe.each(zones)('in the %s', (zone) => {
  const view = viewOf(zone, {
    spikes: [[24, 19, 3]],
    solid: [
      [0, 0, 13, 12],
      [30, 14, 3, 2],
    ],
  });

  test('no pixel is left unpainted where the backdrop is skipped', () => {
    const { data } = view.frameAt(13, 77);
    expect(new Uint32Array(data.buffer).includes(0xff000000)).toBe(false);
  });

  test('in greyscale, spikes and the lit floor stand out from the background', () => {
    const frame = view.frameAt(0, 100);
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
