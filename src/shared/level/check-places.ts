import { tileSize } from '#shared/units';
import { t } from '#words';
import { cellsAround, footOf, type Grid } from './geometry';
import { Cell, type LevelObject, type Point, type Rectangle } from './level';
import { type Arrival, channelsOf, type Fault } from './object-form';
import type { Report } from './problem';
import type { LocatedObject } from './read-objects';

/** The room that the hero needs to appear in, in pixels. */
const heroRoom = { width: 14, height: 26 };

const inAWall = (): Fault => [
  t('It is inside a wall.'),
  t('Move it into the open, with its bottom edge on the floor.'),
];

/** Finds the objects that lie where they cannot work. */
export function checkPlaces(objects: readonly LocatedObject[], grid: Grid, report: Report): void {
  const props = objects.filter(({ form }) => form.holds);
  const threats = objects.filter(({ form }) => form.threat);
  const pools = objects.flatMap(({ object, form }) => form.water?.(object) ?? []);
  // An arrival clears every timer, so a channel is then powered only by a weight, or for good since earlier.
  const weighted = objects.filter(({ object, form }) => form.trigger?.(object) === 'weight');
  const lasting = objects.filter(({ object, form }) => form.latches?.(object));
  const powered = { first: channelsIn(weighted), later: channelsIn([...weighted, ...lasting]) };
  for (const located of objects) {
    const { object, form } = located;
    const foot = footOf(object);
    const fault =
      faultOfBounds(object, grid) ??
      (form.arrival ? faultOfArrival(foot, props, grid) : faultOfFigure(located, pools, grid));
    if (fault) report.add(located.where, ...fault);
    else if (form.arrival) {
      const channels = powered[form.arrival];
      const mayBePowered = (channel: string): boolean => channels.has(channel);
      checkThreats(located, { foot, floor: floorUnder(foot, props, grid), mayBePowered }, threats, report);
    }
  }
}

function channelsIn(objects: readonly LocatedObject[]): ReadonlySet<string> {
  return new Set(objects.flatMap(({ object }) => channelsOf(object)));
}

/** What kills at every arrival is a problem. What the player can leave in time, or switch off, gets a warning. */
function checkThreats(
  { where }: LocatedObject,
  arrival: Arrival,
  threats: readonly LocatedObject[],
  report: Report,
): void {
  const met = threats.flatMap(({ object, form }) => form.threat?.(object, arrival) ?? []);
  const certain = met.find((threat) => threat.certain);
  if (certain) report.add(where, certain.what, t('Move them apart.'));
  else if (met[0]) report.warn(where, met[0].what, t('Move them apart.'));
}

function faultOfBounds(object: LevelObject, { columns, rows }: Grid): Fault | undefined {
  const foot = footOf(object);
  const [right, bottom] = [columns * tileSize, rows * tileSize];
  if (foot.x < 0 || foot.x > right || foot.y < 0 || object.top > bottom) {
    return [t('It lies outside the map.'), t('Move it in, or make the map larger.')];
  }
  if (object.width > right || object.height > bottom)
    return [t('It is larger than the map.'), t('Make it smaller.')];
  return undefined;
}

function faultOfFigure(
  { object, form }: LocatedObject,
  pools: readonly Rectangle[],
  grid: Grid,
): Fault | undefined {
  if (form.shape !== 'figure') return undefined;
  const foot = footOf(object);
  const cells = cellsAround(grid, { x: foot.x, y: foot.y - tileSize / 4 }, 1, 1);
  if (cells & Cell.solid) return inAWall();
  const isInPool = ({ left, top, width, height }: Rectangle): boolean =>
    foot.x >= left && foot.x <= left + width && foot.y > top && foot.y <= top + height;
  if (form.needsWater && !(cells & Cell.water) && !pools.some(isInPool))
    return [t('It is out of the water.'), t('Move it onto water tiles, or into a flood.')];
  return undefined;
}

/** A hero who appears here must not be trapped, or die over and over. */
function faultOfArrival(foot: Point, props: readonly LocatedObject[], grid: Grid): Fault | undefined {
  const cells = cellsAround(grid, foot, heroRoom.width, heroRoom.height);
  if (cells & Cell.solid) return inAWall();
  if (cells & Cell.spikes) return [t('It is on spikes.'), t('Move it to safe ground.')];
  const wall = inLine(foot, props).find(
    ({ object, form }) => form.holds === 'wall' && object.top < foot.y,
  )?.object;
  if (wall)
    return [t('It is inside object {id} ({type}).', { id: wall.id, type: wall.type }), t('Move them apart.')];
  if (floorUnder(foot, props, grid) === Number.POSITIVE_INFINITY)
    return [t('It hangs over a fatal drop.'), t('Move it, or paint a floor under it.')];
  return undefined;
}

/** The props that a hero at `foot` is in, or above. */
function inLine(foot: Point, props: readonly LocatedObject[]): LocatedObject[] {
  return props.filter(
    ({ object: { left, top, width, height } }) =>
      Math.abs(left + width / 2 - foot.x) < (width + heroRoom.width) / 2 &&
      top + height > foot.y - heroRoom.height,
  );
}

function floorUnder(foot: Point, props: readonly LocatedObject[], grid: Grid): number {
  return inLine(foot, props).reduce(
    (highest, { object }) => Math.min(highest, object.top),
    safeFloorUnder(foot, grid),
  );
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
