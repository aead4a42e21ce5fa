import { describe, expect, test } from 'vitest';
import { pictureNames } from '#game/world/scenery';
import { zones } from '#level/zones';
import { room, thing } from '#support/scene';
import { echoTones } from '#view/art/palette';
import { finish } from '#view/art/passes';
import { PixelCanvas, transparent } from '#view/art/pixel-canvas';
import { brightness } from '#view/cast/materials';
import { pictures } from '#view/pictures/all';
import { drawMovingParts, paintScenery } from '#view/pictures/placed-pictures';
import { Scenery } from '#view/scenery';
import { bakeChunk } from '#view/terrain/chunk';
import { placeDecorations } from '#view/terrain/place-decorations';
import { TileGrid } from '#view/terrain/tile-grid';
import { Settings, settingOf } from '#view/zones/setting';

const scenery = (picture, area) => thing('scenery', area, { picture });
const setting = settingOf('foundry', 0);
const bare = 0x123456;

function painted(things, [left, top, width, height]) {
  const canvas = new PixelCanvas(left, top, width, height);
  canvas.fill(bare);
  paintScenery(canvas, new TileGrid(room({ things })), setting);
  return canvas;
}

function coloursOf(canvas, { left, top, width, height } = canvas) {
  return Array.from({ length: width * height }, (_, at) =>
    canvas.at(left + (at % width), top + Math.floor(at / width)),
  );
}

test.each(pictureNames)('%s shows inside its rectangle only, and the same whatever chunk asks', (name) => {
  const things = [scenery(name, [1, 1, 7, 6])];
  const whole = painted(things, [0, 0, 144, 128]);
  const changed = (colours) => colours.filter((colour) => colour !== bare).length;
  const inside = changed(coloursOf(whole, things[0]));
  let parts = 0;
  drawMovingParts({ sprite: () => parts++ }, things[0], setting, 0);
  expect(inside > 100 || parts > 0).toBe(true);
  expect(changed(coloursOf(whole))).toBe(inside);
  const part = painted(things, [70, 60, 40, 40]);
  expect(coloursOf(part).join()).toBe(coloursOf(whole, part).join());
});

test('every picture can be painted in the smallest rectangle, and a chunk of it in the largest', () => {
  for (const name of pictureNames)
    expect(() => painted([scenery(name, [1, 1, 0.1, 0.1])], [0, 0, 32, 32])).not.toThrow();
  for (const name of pictureNames.filter((each) => !pictures[each].size))
    expect(() => painted([scenery(name, [0, 0, 1024, 1024])], [8000, 8000, 32, 32])).not.toThrow();
});

test('an opening clears the wall, and furniture stands in front of a motif whichever was placed first', () => {
  expect(painted([scenery('opening', [0, 0, 2, 2])], [0, 0, 8, 8]).at(4, 4)).toBe(transparent);
  const [motif, desk] = [scenery('shelves', [0, 0, 4, 3]), scenery('desk', [0, 0, 4, 3])];
  const at = (things) => painted(things, [0, 0, 64, 48]).at(52, 44);
  expect([at([desk, motif]), at([motif, desk])]).toEqual([at([desk]), at([desk])]);
});

test('before the backdrop, a portrait gets a wall behind it and a wall motif gets posts, down to the floor', () => {
  const isWalledAt = (name, x, y) => {
    const canvas = new PixelCanvas(x, y, 1, 1);
    paintScenery(canvas, new TileGrid(room({ things: [scenery(name, [10, 8, 6, 4])] })), setting);
    return canvas.at(x, y) !== transparent;
  };
  expect([
    isWalledAt('portrait', 200, 2),
    isWalledAt('portrait', 200, 318),
    isWalledAt('portrait', 300, 318),
  ]).toEqual([true, true, false]);
  expect([
    isWalledAt('dials', 165, 318),
    isWalledAt('dials', 200, 318),
    isWalledAt('chains', 165, 318),
  ]).toEqual([true, false, false]);
});

test('random decorations keep off a landmark, and only lamps hang before a wall motif', () => {
  const kindsWith = (...things) =>
    placeDecorations(
      new TileGrid(room({ things, solid: [[0, 0, 100, 10]] })),
      { left: 0, top: 0, width: 1600, height: 480 },
      setting.look.decorations,
    ).map(({ kind }) => kind);
  expect(kindsWith().some(({ lamp }) => !lamp)).toBe(true);
  expect(kindsWith(scenery('bell', [0, 10, 100, 10]))).toEqual([]);
  expect([
    ...new Set(kindsWith(scenery('shelves', [0, 10, 100, 10])).map(({ lamp }) => Boolean(lamp))),
  ]).toEqual([true]);
});

test('a wheel turns, and water is laid over it only where it is wet', () => {
  const wheel = scenery('waterwheel', [0, 0, 8, 8]);
  const turnAt = (seconds) => {
    const turns = [];
    drawMovingParts(
      { sprite: (_sprite, _x, _y, { rotation }) => turns.push(rotation) },
      wheel,
      setting,
      seconds,
    );
    return turns[0];
  };
  expect(turnAt(1)).not.toBe(turnAt(2));
  const veilWith = (things) =>
    finish(bakeChunk(new TileGrid(room({ things, water: [[0, 4, 8, 4]] })), setting, wheel, [])).veil?.pixels;
  const veil = veilWith([wheel]);
  expect([veil.alphaAt(60, 30), veil.alphaAt(60, 100)]).toEqual([0, 255]);
  expect(veilWith([])).toBeUndefined();
});

test('an edit that changes only a picture is baked again', () => {
  const levelOf = (name) => room({ things: [scenery(name, [2, 2, 4, 4])] });
  const visible = { left: 0, top: 0, width: 128, height: 128 };
  const imageOf = ({ terrain }) => {
    let image: string;
    while (terrain.bakeAhead(visible, true));
    terrain.draw(
      { visible, image: ({ pixels }) => (image = Buffer.from(pixels.data).toString('base64')) },
      'behind',
    );
    return image;
  };
  const edited = new Scenery(levelOf('shelves'));
  const before = imageOf(edited);
  edited.revise(levelOf('drawers'), { cells: [], objects: [visible] });
  while (edited.terrain.bakeAhead(visible));
  expect(imageOf(edited)).not.toBe(before);
});

test('a zone object gives the chunks in it another look', () => {
  const settings = new Settings(room({ things: [thing('zone', [0, 8, 100, 8], { zone: 'archive' })] }));
  const lookAt = (top) => settings.at({ left: 0, top, width: 128, height: 128 }).look;
  const [own, other] = [setting.look, settingOf('archive', 0).look];
  expect([0, 128, 256].map((top) => [own, other].indexOf(lookAt(top)))).toEqual([0, 1, 0]);
});

test('a zone object at the edge of a level carries on beyond it', () => {
  const settings = new Settings(room({ things: [thing('zone', [0, 8, 100, 22], { zone: 'archive' })] }));
  expect(settings.at({ left: -128, top: 640, width: 128, height: 128 }).key).toBe(
    settingOf('archive', 1).key,
  );
});

const distance = (first, second) =>
  Math.hypot(...[16, 8, 0].map((bits) => ((first >> bits) & 255) - ((second >> bits) & 255)));

describe.each(zones)('in the %s', (zone) => {
  const settings = [0, 1, 2, 3, 4].map((seed) => settingOf(zone, seed));

  test('each colour grade gives the back wall a colour of its own', () => {
    const walls = settings.map(({ grade, look }) => grade.apply(look.terrain.wall[3]));
    const gaps = walls.flatMap((wall, at) => walls.slice(0, at).map((other) => distance(wall, other)));
    expect(Math.min(...gaps)).toBeGreaterThan(20);
  });

  test('no material of scenery is as bright as a lit floor, or near echo blue', () => {
    const colours = settings.flatMap(({ materials }) => Object.values(materials).flat());
    expect(Math.max(...colours.map(brightness))).toBeLessThan(brightness(settings[0].look.terrain.stone[8]));
    expect(Math.min(...colours.map((colour) => distance(colour, echoTones[1])))).toBeGreaterThan(60);
  });

  test('deep rock is mostly lighter than its darkest tone', () => {
    const { data } = finish(
      bakeChunk(new TileGrid(room()), settings[0], { left: 256, top: 384, width: 64, height: 64 }, []),
    ).solid.pixels;
    const darkest = settings[0].look.terrain.stone[0];
    const lighter = data.filter((red, at) => at % 4 === 0 && red > darkest >> 16);
    expect(lighter.length / (64 * 64)).toBeGreaterThan(0.7);
  });
});
