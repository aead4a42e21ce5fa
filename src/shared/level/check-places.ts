import { tileSize } from '#shared/units';
import { cellsAround, footOf, type Grid } from './geometry';
import { Cell, type LevelObject, type ObjectType, type Point } from './level';
import { objectForms } from './object-types';
import type { Report } from './problem';
import type { LocatedObject } from './read-objects';

/** The room that the hero needs to appear in, in pixels. */
const heroRoom = { width: 14, height: 26 };

/** How thick a laser's beam is, and how far into the hero's box it must reach to kill, in pixels. */
const beamThickness = 4;
const hurtboxInset = 2;

/** The props that are walls, and those that may catch a hero who falls. */
const walls: readonly ObjectType[] = ['door', 'cracked', 'crusher'];
const catchers: readonly ObjectType[] = [...walls, 'platform', 'crumble', 'spring', 'current'];

type Fault = readonly [what: string, remedy: string];

const inAWall: Fault = ['It is inside a wall.', 'Move it into the open, with its bottom edge on the floor.'];

/** Finds the objects that lie where they cannot work. */
export function checkPlaces(objects: readonly LocatedObject[], grid: Grid, report: Report): void {
  const props = objects.map(({ object }) => object).filter(({ type }) => catchers.includes(type));
  const lasers = objects.map(({ object }) => object).filter((object) => object.type === 'laser');
  for (const { object, where } of objects) {
    const holdsHero = object.type === 'spawn' || object.type === 'checkpoint';
    const fault =
      faultOfBounds(object, grid) ??
      (holdsHero ? faultOfArrival(footOf(object), props, lasers, grid) : faultOfFigure(object, grid));
    if (fault) report.add(where, ...fault);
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
function faultOfArrival(
  foot: Point,
  props: readonly LevelObject[],
  lasers: readonly LevelObject<'laser'>[],
  grid: Grid,
): Fault | undefined {
  const cells = cellsAround(grid, foot, heroRoom.width, heroRoom.height);
  if (cells & Cell.solid) return inAWall;
  if (cells & Cell.spikes) return ['It is on spikes.', 'Move it to safe ground.'];
  const inLine = props.filter(
    ({ left, top, width, height }) =>
      Math.abs(left + width / 2 - foot.x) < (width + heroRoom.width) / 2 &&
      top + height > foot.y - heroRoom.height,
  );
  const wall = inLine.find(({ type, top }) => walls.includes(type) && top < foot.y);
  if (wall) return [`It is inside object ${wall.id} (${wall.type}).`, 'Move them apart.'];
  const floor = inLine.reduce((highest, { top }) => Math.min(highest, top), safeFloorUnder(foot, grid));
  if (floor === Number.POSITIVE_INFINITY)
    return ['It hangs over a fatal drop.', 'Move it, or paint a floor under it.'];
  // A beam that blinks may be dark as the hero falls past it.
  const laser = lasers.find((each) => isInBeam(foot, each.seconds === 0 ? floor : foot.y, each));
  return laser && [`It puts the hero in the beam of object ${laser.id} (laser).`, 'Move them apart.'];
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

/** Whether a hero who appears at `foot`, and drops to `floor`, touches the beam. */
function isInBeam(foot: Point, floor: number, laser: LevelObject<'laser'>): boolean {
  const upright = laser.height >= laser.width;
  const [width, height] = upright ? [beamThickness, laser.height] : [laser.width, beamThickness];
  const middle = { x: laser.left + laser.width / 2, y: laser.top + laser.height / 2 };
  return (
    Math.abs(middle.x - foot.x) < (width + heroRoom.width) / 2 - hurtboxInset &&
    middle.y + height / 2 > foot.y - heroRoom.height + hurtboxInset &&
    middle.y - height / 2 < Math.max(foot.y, floor) - hurtboxInset
  );
}
