import { tileSize } from '#shared/units';
import { beamChecker, heroRoom } from './check-beams';
import { cellsAround, footOf, type Grid } from './geometry';
import { Cell, type LevelObject, type ObjectType, type Point } from './level';
import { objectForms } from './object-types';
import type { Report } from './problem';
import type { LocatedObject } from './read-objects';

/** The props that are walls, and those that may catch a hero who falls. */
const walls: readonly ObjectType[] = ['door', 'cracked', 'crusher'];
const catchers: readonly ObjectType[] = [...walls, 'platform', 'crumble', 'spring', 'current'];

type Fault = readonly [what: string, remedy: string];

const inAWall: Fault = ['It is inside a wall.', 'Move it into the open, with its bottom edge on the floor.'];

/** Finds the objects that lie where they cannot work. */
export function checkPlaces(objects: readonly LocatedObject[], grid: Grid, report: Report): void {
  const props = objects.map(({ object }) => object).filter(({ type }) => catchers.includes(type));
  const checkBeams = beamChecker(objects, report);
  for (const located of objects) {
    const { object, where } = located;
    const holdsHero = object.type === 'spawn' || object.type === 'checkpoint';
    const fault =
      faultOfBounds(object, grid) ??
      (holdsHero ? faultOfArrival(footOf(object), props, grid) : faultOfFigure(object, grid));
    if (fault) report.add(where, ...fault);
    else if (holdsHero) checkBeams(located, floorUnder(footOf(object), props, grid));
  }
}

function faultOfBounds(object: LevelObject, { columns, rows }: Grid): Fault | undefined {
  const foot = footOf(object);
  const [right, bottom] = [columns * tileSize, rows * tileSize];
  if (foot.x < 0 || foot.x > right || foot.y < 0 || object.top > bottom) {
    return ['It lies outside the map.', 'Move it in, or make the map larger.'];
  }
  if (object.width > right || object.height > bottom)
    return ['It is larger than the map.', 'Make it smaller.'];
  return undefined;
}

function faultOfFigure(object: LevelObject, grid: Grid): Fault | undefined {
  if (objectForms[object.type].shape === 'area') return undefined;
  const foot = footOf(object);
  const cells = cellsAround(grid, { x: foot.x, y: foot.y - tileSize / 4 }, 1, 1);
  if (cells & Cell.solid) return inAWall;
  if (object.type === 'eel' && !(cells & Cell.water))
    return ['It is out of the water.', 'Move it onto water tiles.'];
  return undefined;
}

/** A hero who appears here must not be trapped, or die over and over. */
function faultOfArrival(foot: Point, props: readonly LevelObject[], grid: Grid): Fault | undefined {
  const cells = cellsAround(grid, foot, heroRoom.width, heroRoom.height);
  if (cells & Cell.solid) return inAWall;
  if (cells & Cell.spikes) return ['It is on spikes.', 'Move it to safe ground.'];
  const wall = inLine(foot, props).find(({ type, top }) => walls.includes(type) && top < foot.y);
  if (wall) return [`It is inside object ${wall.id} (${wall.type}).`, 'Move them apart.'];
  if (floorUnder(foot, props, grid) === Number.POSITIVE_INFINITY)
    return ['It hangs over a fatal drop.', 'Move it, or paint a floor under it.'];
  return undefined;
}

/** The props that a hero at `foot` is in, or above. */
function inLine(foot: Point, props: readonly LevelObject[]): LevelObject[] {
  return props.filter(
    ({ left, top, width, height }) =>
      Math.abs(left + width / 2 - foot.x) < (width + heroRoom.width) / 2 &&
      top + height > foot.y - heroRoom.height,
  );
}

function floorUnder(foot: Point, props: readonly LevelObject[], grid: Grid): number {
  return inLine(foot, props).reduce((highest, { top }) => Math.min(highest, top), safeFloorUnder(foot, grid));
}

/** The height at which a fall from here ends on terrain that does no harm, or infinity. */
function safeFloorUnder({ x, y }: Point, grid: Grid): number {
  for (let row = Math.floor(y / tileSize); row < grid.rows; row++) {
    const cells = cellsAround(grid, { x, y: (row + 1) * tileSize }, heroRoom.width, tileSize);
    if (cells & (Cell.solid | Cell.oneWay | Cell.water)) return row * tileSize;
    if (cells & Cell.spikes) break;
  }
  return Number.POSITIVE_INFINITY;
}
