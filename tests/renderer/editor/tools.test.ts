import { describe, expect, test } from 'vitest';
import { handlesOf } from '#editor/handles';
import { startingAt } from '#editor/test-level';
import { World } from '#game/world/world';
import { Cell } from '#level/level';
import { EditorDesk } from '#support/editor-desk';

const tiles = ({ left, top, width, height }) => [left, top, width, height].map((pixels) => pixels / 16);

function handle({ workspace }, sets, side = { x: 0, y: 0 }) {
  const found = handlesOf(workspace).find(
    (each) => each.sets === sets && each.side.x === side.x && each.side.y === side.y,
  );
  const { x, y } = workspace.viewport.toWorld(found);
  return [x / 16 - 0.5, y / 16 - 0.5] as const;
}

describe('terrain', () => {
  test('a quick stroke leaves no gaps, and is one step to undo', () => {
    const desk = new EditorDesk();
    desk.drag([5, 10], [15, 10]);
    const painted = () => desk.draft.map.cells.slice(10 * 40 + 1, 10 * 40 + 39).filter(Boolean).length;
    expect(painted()).toBe(11);
    desk.draft.undo();
    expect([painted(), desk.draft.canUndo]).toEqual([0, false]);
  });

  test('Shift keeps a stroke straight', () => {
    const desk = new EditorDesk();
    desk.drag([5, 10], [15, 12], { shift: true });
    expect([desk.cell([15, 10]), desk.cell([15, 12])]).toEqual([Cell.solid, 0]);
  });

  test('a rectangle is cut with the right button, and the hole is filled with water', () => {
    const desk = new EditorDesk().use('Rectangle');
    desk.drag([10, 20], [12, 21], { button: 'erase' });
    desk.workspace.tile = 'water';
    desk.use('Fill').drag([11, 20]);
    expect(desk.draft.map.cells.filter((cell) => cell === Cell.water)).toHaveLength(6);
  });

  test.each(['Brush', 'Rectangle', 'Erase', 'Place', 'Select'])(
    'Esc in a drag of %s changes nothing',
    (tool) => {
      const desk = new EditorDesk().use(tool);
      const before = structuredClone(desk.draft.map);
      desk.drag([34, 17], [20, 20], { end: 'cancel' });
      expect([desk.draft.map, desk.draft.canUndo, desk.modes.state]).toEqual([before, false, tool]);
    },
  );

  test('an erasure that begins on an object spares the terrain, and one that begins on rock spares objects', () => {
    const desk = new EditorDesk();
    const cog = desk.place('cog', [10, 18]);
    desk.drag([10, 19], [10, 17], { button: 'erase' });
    expect([cog()?.type, desk.cell([10, 19])]).toEqual(['cog', 0]);
    desk.drag([10, 18], [10, 21], { button: 'erase' });
    expect([cog(), desk.cell([10, 21])]).toEqual([undefined, Cell.solid]);
  });
});

describe('objects', () => {
  test('a drag sizes an area, lays a beam along it, and keeps a ledge thin', () => {
    const desk = new EditorDesk();
    expect(tiles(desk.place('scope', [10, 5], [14, 8])())).toEqual([10, 5, 5, 4]);
    expect(tiles(desk.place('laser', [20, 5], [25, 5])())).toEqual([20, 5.25, 6, 0.5]);
    expect(tiles(desk.place('platform', [20, 10], [24, 10])())).toEqual([20, 10, 5, 0.5]);
  });

  test('placing the spawn moves the one that there is', () => {
    const desk = new EditorDesk();
    expect(desk.place('spawn', [12, 18])()).toMatchObject({ id: 1, left: 12 * 16 });
    expect(desk.draft.problems).toEqual([]);
  });

  test('an object moves by tiles or, with Ctrl, by quarters', () => {
    const desk = new EditorDesk();
    const cog = desk.place('cog', [10, 10]);
    desk.use('Select').drag([10, 10], [12.3, 9]);
    desk.drag([12, 9], [12.3, 9], { fine: true });
    expect(tiles(cog()).slice(0, 2)).toEqual([12.25, 9]);
  });

  test("handles size an object and set its path, and a circling platform's radius", () => {
    const desk = new EditorDesk();
    const platform = desk.place('platform', [10, 10]);
    const [x, y] = handle(desk, 'size', { x: -1, y: 0 });
    desk.drag([x, y], [x - 2, y]);
    expect(tiles(platform())).toEqual([7, 10, 5, 0.5]);
    desk.drag(handle(desk, 'path'), [9, 4.75]);
    expect(platform().properties).toEqual({ travelY: '-5' });
    desk.draft.apply({ kind: 'setProperty', ids: [platform().id], name: 'radius', value: '-2' });
    desk.drag(handle(desk, 'path'), [12, 9.75]);
    expect(platform().properties.radius).toBe('-3');
  });

  test('a region moves with its terrain and its objects', () => {
    const desk = new EditorDesk();
    desk.drag([10, 10], [12, 10]);
    const cog = desk.place('cog', [11, 9]);
    desk.workspace.selection.set([]);
    desk.use('Region').drag([10, 8], [12, 10]);
    desk.drag([10, 10], [16, 12]);
    expect([desk.cell([10, 10]), desk.cell([13, 11]), desk.cell([18, 12])]).toEqual([0, 0, Cell.solid]);
    expect(tiles(cog()).slice(0, 2)).toEqual([17, 11]);
  });

  test('dragging the left edge of the map keeps the picture still', () => {
    const desk = new EditorDesk();
    const { viewport } = desk.workspace;
    const spawnInPicture = () => viewport.areaInPicture(desk.draft.map.objects[0]);
    viewport.zoomBy(-1);
    const before = spawnInPicture();
    const [x, y] = handle(desk, 'map size', { x: -1, y: 0 });
    desk.drag([x, y], [x - 5, y]);
    expect([desk.draft.map.columns, spawnInPicture()]).toEqual([45, before]);
  });
});

describe('wires', () => {
  function wired() {
    const desk = new EditorDesk();
    const objects = [
      desk.place('switch', [8, 18]),
      desk.place('switch', [12, 18]),
      desk.place('door', [20, 18]),
    ];
    desk.use('Wire').drag([8, 18], [20, 17]);
    return { desk, channels: () => objects.map((object) => object().properties.channel) };
  }

  test('a door takes a channel from each switch, dragged either way, and the same drag cuts it', () => {
    const { desk, channels } = wired();
    desk.drag([20, 17], [12, 18]);
    expect([channels(), desk.draft.problems]).toEqual([['wire 1', 'wire 2', 'wire 1, wire 2'], []]);
    desk.drag([8, 18], [20, 17]);
    expect(channels()).toEqual([undefined, 'wire 2', 'wire 2']);
  });

  test('switches share the channel of a prop that takes only one', () => {
    const { desk, channels } = wired();
    const laser = desk.place('laser', [25, 10]);
    desk.use('Wire').drag([8, 18], [25, 9]);
    desk.drag([12, 18], [25, 9]);
    expect([...channels(), laser().properties.channel]).toEqual(Array(4).fill('wire 1'));
  });

  test('a switch is not joined to a switch', () => {
    const { desk, channels } = wired();
    desk.drag([8, 18], [12, 18]);
    expect(channels()).toEqual(['wire 1', undefined, 'wire 1']);
  });

  test('a copy of both ends gets a channel of its own, and the spawn is not copied', () => {
    const { desk } = wired();
    const { selection } = desk.workspace;
    desk.use('Select').drag([2, 14], [22, 18]);
    selection.paste(selection.copy(), { x: 0, y: -96 });
    expect(selection.objects.map(({ type, properties }) => [type, properties.channel])).toEqual([
      ['switch', 'wire 2'],
      ['switch', undefined],
      ['door', 'wire 2'],
    ]);
  });
});

test('play from the cursor starts at the nearest place with room, and needs no spawn', () => {
  const { draft } = new EditorDesk();
  draft.apply({ kind: 'delete', ids: [1] });
  const [hero] = new World(startingAt(draft.level, { x: 200, y: 21 * 16 })).heroes;
  expect([hero.x, hero.y]).toEqual([200, 19 * 16]);
  expect(startingAt(draft.level, { x: -400, y: 100 })).toBeUndefined();
});

describe('moving water and hazards', () => {
  test("a flood's handle sets where its surface goes, down to its bottom", () => {
    const desk = new EditorDesk();
    const flood = desk.place('flood', [10, 14], [17, 18]);
    expect(desk.draft.problems).toEqual([]);
    desk.drag(handle(desk, 'path'), [20, 7.5]);
    expect(flood().properties).toEqual({ travelY: '-6' });
    desk.drag(handle(desk, 'path'), [13, 21]);
    expect(flood().properties).toEqual({ travelY: '5' });
  });

  test("a surge's handle moves one edge outward", () => {
    const desk = new EditorDesk();
    const surge = desk.place('surge', [10, 12], [13, 15]);
    desk.drag(handle(desk, 'path'), [23.5, 9]);
    expect(surge().properties).toEqual({ travelX: '10' });
    desk.drag(handle(desk, 'path'), [15, 4.5]);
    expect(surge().properties).toEqual({ travelY: '-7' });
  });

  test('a saw stays square', () => {
    const desk = new EditorDesk();
    const saw = desk.place('saw', [10, 8], [12, 9]);
    expect(tiles(saw())).toEqual([10, 8, 3, 3]);
    const [column, row] = handle(desk, 'size', { x: 0, y: 1 });
    desk.drag([column, row], [column, row + 1]);
    expect(tiles(saw())).toEqual([10, 8, 4, 4]);
  });

  test('a trigger is wired to a flood from anywhere in either', () => {
    const desk = new EditorDesk();
    const both = [desk.place('trigger', [6, 6], [12, 12]), desk.place('flood', [20, 10], [28, 18])];
    desk.use('Wire').drag([9, 9], [24, 14]);
    expect(both.map((object) => object().properties.channel)).toEqual(['wire 1', 'wire 1']);
  });
});

test('a camera over a room is taken by its edge, and leaves the inside to the tools', () => {
  const desk = new EditorDesk();
  const cog = desk.place('cog', [12, 10]);
  const camera = desk.place('camera', [6, 4], [30, 16]);
  desk.use('Select').drag([9, 8], [14, 12]);
  expect(desk.workspace.selection.objects).toEqual([cog()]);
  desk.drag([20, 10], [20, 10], { button: 'erase' });
  desk.drag([6, 7], [7, 7]);
  expect(tiles(camera())).toEqual([7, 4, 25, 13]);
});
