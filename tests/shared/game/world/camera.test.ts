import { describe, expect, test } from 'vitest';
import { Camera } from '#game/world/camera';
import { World } from '#game/world/world';
import { command } from '#shared/command';
import { pictureHeight, pictureWidth } from '#shared/units';
import { room, thing } from '#support/scene';

/** A hall of 100 by 90 tiles whose floor ends in a deep shaft at column 90. */
function hall() {
  const cells = new Uint8Array(100 * 90);
  for (let row = 20; row < 90; row++) cells.fill(1, row * 100, row * 100 + (row < 80 ? 90 : 100));
  return { ...room(), rows: 90, cells };
}

/** Plays a level with a camera, and records where the scenery and each hero were drawn on every frame. */
function playWithCamera(level = hall(), framesPerTick = 1) {
  const world = new World(level);
  const camera = new Camera(level);
  camera.cutTo(world.heroes);
  let time = 0;
  return (ticks, ...commands) => {
    const frames = [];
    for (let tick = 0; tick < ticks; tick++) {
      world.step(commands.length > 0 ? commands : [command()]);
      camera.follow(world.heroes);
      for (time += 1; time > 0; time -= 1 / framesPerTick) {
        const blend = framesPerTick === 1 ? 1 : 1 - time;
        const { x: left, y: top } = camera.pixelPosition(blend, world.heroes[0]);
        const heroes = world.heroes.map((hero) => ({
          x: Math.round(hero.lastX + (hero.x - hero.lastX) * blend) - left,
          y: Math.round(hero.lastY + (hero.y - hero.lastY) * blend) - top,
        }));
        frames.push({ left, top, ...heroes[0], heroes });
      }
    }
    return frames;
  };
}

function reversals(values) {
  const steps = values
    .slice(1)
    .map((value, index) => Math.sign(value - values[index]))
    .filter(Boolean);
  return steps.slice(1).filter((step, index) => step !== steps[index]).length;
}

const isInView = ({ x, y }) => x > 16 && x < pictureWidth - 16 && y > 32 && y < pictureHeight;

describe.each([60, 144, 240])('at %i frames a second', (rate) => {
  test.each([[['right']], [['right', 'run']]])(
    'neither hero nor scenery jitters while holding %j',
    (held) => {
      const play = playWithCamera(hall(), rate / 60);
      const start = play(90, command(...held));
      const steady = play(120, command(...held));
      const stop = play(150);
      expect(reversals([...start, ...steady].map(({ left }) => left))).toBe(0);
      expect(reversals(steady.map(({ x }) => x))).toBe(0);
      expect(reversals(stop.map(({ left }) => left))).toBeLessThanOrEqual(1);
    },
  );
});

test('it shows more of what is ahead than of what is behind', () => {
  const play = playWithCamera();
  expect(play(200, command('right', 'run')).at(-1).x).toBeLessThan(pictureWidth / 2 - 50);
  expect(play(120, command('left', 'run')).at(-1).x).toBeGreaterThan(pictureWidth / 2 + 50);
});

test('a jump on level ground does not move it', () => {
  const frames = playWithCamera()(60, command('jump'));
  expect(new Set(frames.map(({ y }) => y)).size).toBeGreaterThan(10);
  expect(new Set(frames.map(({ top }) => top)).size).toBe(1);
});

test('in a long fall it shows what is below, and lands without bouncing back', () => {
  const play = playWithCamera({ ...hall(), objects: room({ spawn: [95, 19] }).objects });
  const frames = play(260);
  expect(frames[100].y).toBeLessThan(pictureHeight / 2 - 30);
  expect(reversals(frames.map(({ top }) => top))).toBe(0);
});

test('crouching still looks down', () => {
  const play = playWithCamera();
  const [standing, brief, held] = [play(5), play(20, command('down')), play(90, command('down'))].map(
    (frames) => frames.at(-1).top,
  );
  expect(brief).toBe(standing);
  expect(held).toBeGreaterThan(standing + 80);
});

test('it keeps two players in view as they move apart', () => {
  const play = playWithCamera();
  play(100, command('right', 'run'), command('right', 'run'));
  const frames = play(75, command('right', 'run'), command('left', 'run'));
  expect(frames.at(-1).heroes[0].x - frames.at(-1).heroes[1].x).toBeGreaterThan(400);
  expect(frames.flatMap(({ heroes }) => heroes).every(isInView)).toBe(true);
});

test('a pop to somewhere in view is followed without a cut', () => {
  const play = playWithCamera();
  play(60, command('right'));
  play(1, command('push'));
  const frames = [...play(40, command('right', 'run')), ...play(60, command('pop'))];
  expect(frames[39].x - frames[40].x).toBeGreaterThan(100);
  expect(
    Math.max(...frames.slice(1).map(({ left }, index) => Math.abs(left - frames[index].left))),
  ).toBeLessThan(20);
});

test('a pop to far away has the hero near the middle on its first frame', () => {
  const play = playWithCamera();
  play(60, command('right'));
  play(1, command('push'));
  play(240, command('right', 'run'));
  const [first] = play(1, command('pop'));
  expect(Math.abs(first.x - pictureWidth / 2)).toBeLessThan(100);
});

test('it stops at the sides of a level, and centres one that is smaller than the picture', () => {
  expect(playWithCamera()(200, command('left', 'run')).at(-1).left).toBe(0);
  const cell = { ...room({ spawn: [5, 8] }), columns: 20, rows: 10, cells: new Uint8Array(200).fill(1, 180) };
  expect(playWithCamera(cell)(5).at(-1)).toMatchObject({ left: -160, top: -100 });
});

describe('a camera area', () => {
  const within = (...areas) => ({
    ...hall(),
    objects: [
      ...hall().objects,
      ...areas.map((area, index) => ({ ...thing('camera', area), id: 10 + index })),
    ],
  });

  test('holds a room of one screen still, wherever the hero goes in it', () => {
    const frames = playWithCamera(within([10, 2, 40, 22]))(100, command('right', 'run', 'jump'));
    expect(new Set(frames.map(({ left, top }) => `${left},${top}`))).toEqual(new Set(['160,28']));
  });

  test('scrolls to the end of a longer one, and lets go once the hero has left', () => {
    const play = playWithCamera(within([0, 2, 60, 22]));
    expect(play(170, command('right', 'run')).at(-1).left).toBe(60 * 16 - pictureWidth);
    expect(play(80, command('right', 'run')).at(-1).left).toBeGreaterThan(45 * 16);
  });

  test('gives way to a smaller one inside it', () => {
    expect(playWithCamera(within([0, 0, 90, 30], [15, 10, 20, 10]))(1)[0].left).toBe(
      25 * 16 - pictureWidth / 2,
    );
  });
});
