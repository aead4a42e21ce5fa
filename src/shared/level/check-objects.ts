import { tileSize } from '../units';
import { cellsAround, footOf, type Grid } from './geometry';
import { Cell, type LevelObject } from './level';
import { objectForms } from './object-types';
import { likelyMeant, quoted, type Report } from './problem';
import type { LocatedObject } from './read-objects';

/** The room that the hero needs to appear in, in pixels. */
const heroRoom = { width: 14, height: 26 };

/** Finds what would make a level unplayable or a prop useless, though every object in it is well formed. */
export function checkObjects(
  objects: readonly LocatedObject[],
  grid: Grid | undefined,
  report: Report,
): void {
  checkCounts(objects, report);
  checkWiring(objects, report);
  if (grid) for (const located of objects) checkPlace(located, grid, report);
}

function checkCounts(objects: readonly LocatedObject[], report: Report): void {
  const ofType = (type: string): LocatedObject[] => objects.filter(({ object }) => object.type === type);
  const [spawn, ...extraSpawns] = ofType('spawn');
  if (!spawn) report.add('Map', 'It has no spawn.', 'Add an object of type "spawn" where the hero starts.');
  for (const { where } of extraSpawns) {
    report.add(
      where,
      `Object ${spawn?.object.id} is the spawn already.`,
      'Delete one, or make it a checkpoint.',
    );
  }
  if (ofType('exit').length === 0) {
    report.add('Map', 'It has no exit.', 'Add an object of type "exit" where the level ends.');
  }
  if (ofType('key').length > 0) return;
  for (const { object, where } of objects) {
    if (object.type !== 'door' || object.channels.length > 0) continue;
    report.add(where, 'It is locked, and the level has no key.', 'Add a key, or give the door a channel.');
  }
}

function checkWiring(objects: readonly LocatedObject[], report: Report): void {
  const powered = new Set(objects.flatMap(({ object }) => (powers(object) ? channelsOf(object) : [])));
  const used = new Set(objects.flatMap(({ object }) => (powers(object) ? [] : channelsOf(object))));
  const sources = [...powered];
  for (const { object, where } of objects) {
    if (object.type === 'switch' && !used.has(object.channel)) {
      report.add(where, 'It works nothing.', 'Give it the same channel as a door or another prop.');
    }
    for (const channel of channelsOf(object).filter((name) => !powered.has(name))) {
      const meant = likelyMeant(channel, sources);
      const remedy = meant ? `Did you mean ${quoted(meant)}?` : 'Give that channel to a switch or an enemy.';
      report.add(where, `Nothing powers its channel ${quoted(channel)}.`, remedy);
    }
  }
}

/** Switches and enemies, the figures that have a channel, power it. Areas answer to theirs. */
function powers(object: LevelObject): boolean {
  return objectForms[object.type].shape === 'figure';
}

function channelsOf(object: LevelObject): readonly string[] {
  if (object.type === 'door') return object.channels;
  return 'channel' in object && object.channel !== '' ? [object.channel] : [];
}

function checkPlace({ object, where }: LocatedObject, grid: Grid, report: Report): void {
  const foot = footOf(object);
  const [right, bottom] = [grid.columns * tileSize, grid.rows * tileSize];
  if (foot.x < 0 || foot.x > right || foot.y < 0 || object.top > bottom) {
    report.add(where, 'It lies outside the map.', 'Move it in, or make the map larger.');
    return;
  }
  if (object.width > right || object.height > bottom) {
    report.add(where, 'It is larger than the map.', 'Make it smaller.');
    return;
  }
  if (objectForms[object.type].shape === 'area') return;

  const holdsHero = object.type === 'spawn' || object.type === 'checkpoint';
  const cells = holdsHero
    ? cellsAround(grid, foot, heroRoom.width, heroRoom.height)
    : cellsAround(grid, { x: foot.x, y: foot.y - tileSize / 4 }, 1, 1);
  if (cells & Cell.solid) {
    report.add(where, 'It is inside a wall.', 'Move it into the open, with its bottom edge on the floor.');
  } else if (holdsHero && cells & Cell.spikes) {
    report.add(where, 'It is on spikes.', 'Move it to safe ground.');
  } else if (object.type === 'eel' && !(cells & Cell.water)) {
    report.add(where, 'It is out of the water.', 'Move it onto water tiles.');
  }
}
