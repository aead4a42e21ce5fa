import { describe, expect, test } from 'vitest';
import { HeadlessView } from '#support/headless-view';
import { floorY, Scene, script, startX, thing } from '#support/scene';
import { entitiesAsIfAwake } from '#view/survey/copy-world';
import { forecastFor } from '#view/survey/forecast';
import { linksAmong } from '#view/survey/links';
import { partWithin } from '#view/survey/segments';

const withoutCall = ['fire', 'block', 'slide', 'dive', 'charge'];

describe('the forecast of a pop', () => {
  const played = (options, ...lines) => new Scene({ moves: withoutCall, ...options }).play(...lines);
  const leap = ['30 right run', '6 right run jump', '1 right run jump push', '80 left'];

  test('is the path that the hero then takes', () => {
    const scene = played({}, ...leap);
    const { path, endsInHarm } = forecastFor(scene.world, 0);
    const from = scene.log.length;
    scene.play('1 right run jump pop', '25 right run jump');
    expect(path.slice(0, 26).map(({ x }) => x)).toEqual(scene.log.slice(from).map(({ x }) => x));
    expect(Math.min(...path.map(({ y }) => y))).toBeLessThan(floorY - 50);
    expect([path.at(-1).y, endsInHarm]).toEqual([floorY - scene.hero.height / 2, false]);
  });

  test('ends at the spikes that it would run into', () => {
    const scene = played({ spikes: [[27, 19, 2]] }, '10 right run', '1 right run push', '60 left');
    const { path, endsInHarm } = forecastFor(scene.world, 0);
    expect(endsInHarm).toBe(true);
    expect(Math.abs(path.at(-1).x - 27 * 16)).toBeLessThan(10);
  });

  test('follows a banked charge to the switch that it would throw', () => {
    const things = [thing('switch', [30, 19], { channel: 'a', style: 'armoured' })];
    const scene = played({ things }, '90 fire', '1 fire push', '5 left fire', '60 left');
    const { shots, struck } = forecastFor(scene.world, 0);
    expect(shots).toHaveLength(1);
    expect(shots[0].points.at(-1).x).toBeGreaterThan(29 * 16);
    expect(struck).toEqual([{ x: scene.thing().x, y: scene.thing().middleY }]);
    expect(scene.thing().on).toBe(false);
  });

  test("is each player's own", () => {
    const { world } = played({}, '5 | ', '10 | right run', '1 | right run push', '20 |');
    expect(forecastFor(world, 0)).toBeUndefined();
    expect(forecastFor(world, 1).path.at(-1).x).toBeGreaterThan(startX + 100);
  });
});

describe('the forecast of a call', () => {
  test('is the path that the called echo then takes, to where it comes to rest', () => {
    const scene = new Scene().play('30 right run', '6 right run jump', '1 right run jump push', '80 left');
    const { path } = forecastFor(scene.world, 0);
    scene.play('1 call');
    const [called] = scene.hero.called;
    const taken = path.map(() => {
      const place = { x: called.x, y: called.middleY };
      scene.play('1');
      return place;
    });
    expect(path).toEqual(taken);
    expect([called.vx, called.x > startX + 200]).toEqual([0, true]);
  });

  test("shows the echo's shot, and not the charge that the hero holds", () => {
    const things = [-10, 10].map((by) =>
      thing('switch', [20 + by, 19], { channel: `${by}`, style: 'armoured' }),
    );
    const scene = new Scene({ things }).play('90 fire', '1 fire push', '20 left fire');
    const { shots, struck } = forecastFor(scene.world, 0);
    expect([shots.length, struck.map(({ x }) => x)]).toEqual([1, [scene.thing(1).x]]);
  });

  test('ends where the echo would break', () => {
    const scene = new Scene({ spikes: [[27, 19, 2]] }).play('10 right run', '1 right run push', '60 left');
    expect(forecastFor(scene.world, 0).endsInHarm).toBe(true);
  });

  test('gives way to the pop in a relay, which starts at the hero', () => {
    const scene = new Scene({ things: [thing('relay', [10, 15, 5, 5])] });
    scene.play('3 jump', '1 jump push', '50', '45 left run', '20');
    const { path } = forecastFor(scene.world, 0);
    expect(path[0].x).toBe(scene.hero.x);
    expect(Math.min(...path.map(({ y }) => y))).toBeLessThan(floorY - 40);
  });
});

test('wires run from each switch and living enemy to all that it works', () => {
  const { world } = new Scene({
    things: [
      thing('switch', [10, 19], { channel: 'a' }),
      thing('crawler', [90, 19], { channel: 'b' }),
      thing('door', [30, 17, 1, 3], { channels: ['a', 'b'] }),
      thing('laser', [40, 16, 1, 4], { channel: 'a' }),
      thing('laser', [50, 16, 1, 4]),
    ],
  });
  const columns = linksAmong(world.entities).map(({ from, to }) =>
    [from, to].map(({ x }) => Math.floor(x / 16)),
  );
  expect(columns).toEqual([
    [10, 30],
    [10, 40],
    [90, 30],
  ]);
});

test('a wire is cut where it leaves the picture', () => {
  const area = { left: 0, top: 0, width: 100, height: 100 };
  expect(partWithin({ x: 50, y: 50 }, { x: 250, y: 50 }, area)).toEqual([0, 0.25]);
  expect(partWithin({ x: 150, y: -50 }, { x: 250, y: 50 }, area)).toBeUndefined();
});

test('a platform and a crusher that sleep are shown where they would be if they had not', () => {
  const things = [
    thing('platform', [90, 10, 3, 0.5], { travel: { x: 0, y: 64 } }),
    thing('crusher', [85, 5, 2, 2], { travel: { x: 0, y: 64 } }),
  ];
  const [far, near] = [20, 80].map((column) => new Scene({ things, spawn: [column, 19] }).play('110').world);
  const heights = (entities) => entities.filter(({ id }) => id >= 10).map(({ y }) => y);
  expect(heights(far.entities)).not.toEqual(heights(near.entities));
  expect(heights(entitiesAsIfAwake(far))).toEqual(heights(near.entities));
});

test('a survey pans to the end of the level and no further, and changes nothing in the world', () => {
  const things = [
    thing('switch', [24, 19], { channel: 'a' }),
    thing('sentry', [30, 19], { channel: 'a' }),
    thing('door', [90, 17, 1, 3], { channels: ['a'] }),
  ];
  const view = new HeadlessView(new Scene({ things }).world);
  const { world, stage } = view;
  for (const commands of script('10 right run', '1 right run push', '30 left')) view.step(commands);
  const before = [JSON.stringify(world.snapshot()), stage.cameraPosition(1)];
  stage.startSurvey();
  for (let tick = 0; tick < 200; tick++) stage.survey.step({ x: 1, y: 0 });
  view.frame();
  expect(stage.cameraPosition(1).x).toBe(100 * 16 - 640);
  stage.survey = undefined;
  expect([JSON.stringify(world.snapshot()), stage.cameraPosition(1)]).toEqual(before);
});
