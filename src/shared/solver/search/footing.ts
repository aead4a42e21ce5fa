import { cosine, sine } from '#game/maths';
import { Door } from '#game/props/door';
import { Laser } from '#game/props/laser';
import type { World } from '#game/world/world';
import { cellAt } from '#level/geometry';
import { Cell, type Level, type LevelObject, type Placed } from '#level/level';
import { tileSize } from '#shared/units';

export type Box = Omit<Placed, 'id'>;

/** What each tile means to a hero whose feet are in it. */
export interface Footing {
  /** Whether a jump can start there. */
  readonly holds: Uint8Array;
  /** The ticks that entering it is reckoned to cost, beyond the travel. */
  readonly tolls: Float32Array;
}

const toll = { spikes: 60, barrier: 400, nullField: 30, cracked: 20, low: 4, shaft: 4, water: 2 };

/** The widest shaft, in tiles, that wall kicks climb. */
const widestShaft = 5;
const samplesOfTravel = 64;

export function surveyFooting(world: World): Footing {
  const { level } = world;
  const holds = new Uint8Array(level.cells.length);
  const tolls = new Float32Array(level.cells.length);
  level.cells.forEach((cell, at) => {
    if (cell & Cell.solid) return;
    const [column, row] = [at % level.columns, Math.floor(at / level.columns)];
    const floor = cellAt(level, column, row + 1) & (Cell.solid | Cell.oneWay);
    const shaft = !floor && !(cell & Cell.water) && isInShaft(level, column, row);
    holds[at] = Number(!(cell & Cell.spikes) && (floor !== 0 || shaft || (cell & Cell.water) !== 0));
    tolls[at] =
      (cell & Cell.spikes ? toll.spikes : 0) +
      (cell & Cell.water ? toll.water : 0) +
      (cellAt(level, column, row - 1) & (Cell.solid | Cell.spikes) ? toll.low : 0) +
      (shaft ? toll.shaft : 0);
  });
  for (const object of level.objects) {
    for (const box of perchesOf(object, world)) for (const at of tilesIn(level, box)) holds[at] = 1;
    const cost = tollOf(object, world);
    if (cost > 0) for (const at of tilesIn(level, object)) tolls[at] = cost;
  }
  return { holds, tolls };
}

/** The indices of the tiles that a box touches. */
export function tilesIn({ columns, rows }: Level, { left, top, width, height }: Box): number[] {
  const span = (start: number, length: number, most: number): number[] => {
    const first = Math.max(0, Math.floor(start / tileSize));
    const last = Math.min(most - 1, Math.max(first, Math.ceil((start + length) / tileSize) - 1));
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  };
  const across = span(left, width, columns);
  return span(top, height, rows).flatMap((row) => across.map((column) => row * columns + column));
}

function isInShaft(level: Level, column: number, row: number): boolean {
  const gapTo = (side: number): number => {
    let gap = 0;
    while (gap < widestShaft && !(cellAt(level, column + side * (gap + 1), row) & Cell.solid)) gap++;
    return gap;
  };
  return gapTo(-1) + gapTo(1) < widestShaft;
}

/** Everywhere that a prop can hold the hero up, at one time or another. */
function perchesOf(object: LevelObject, world: World): Box[] {
  const { left, top, width, height } = object;
  const above = (dx: number, dy: number): Box => ({ left: left + dx, top: top + dy - 1, width, height: 1 });
  const shares = Array.from({ length: samplesOfTravel + 1 }, (_, index) => index / samplesOfTravel);
  switch (object.type) {
    case 'cracked':
    case 'crumble':
      return [above(0, 0)];
    case 'door':
      return isShut(object, world) ? [above(0, 0)] : [];
    case 'crusher':
    case 'platform': {
      const { travel } = object;
      const radius = object.type === 'platform' ? object.radius : 0;
      return shares.map((share) =>
        above(travel.x * share + radius * sine(share), travel.y * share + radius * cosine(share)),
      );
    }
    case 'spring': {
      // The last of the flight is left to be reckoned as a jump, which also lets it drift sideways.
      const rise = Math.max(1, object.tiles - 2) * tileSize;
      return [{ left, top: top + height - rise, width, height: rise }];
    }
    case 'current':
      return object.flow.y < 0 ? [object] : [];
    default:
      return [];
  }
}

function tollOf(object: LevelObject, world: World): number {
  const entity = world.entity(object.id);
  if (object.type === 'door') return isShut(object, world) ? toll.barrier : 0;
  if (entity instanceof Laser) return entity.spec.seconds === 0 && entity.beam === 'lit' ? toll.barrier : 0;
  if (object.type === 'nullfield') return erasesEchoes(object, world) ? toll.nullField : 0;
  if (entity?.kind !== 'cracked') return 0;
  return world.inventory.moves.includes('dive') ? toll.cracked : toll.barrier;
}

function erasesEchoes({ channel }: LevelObject<'nullfield'>, { channels, heroes }: World): boolean {
  return !channels.powered(channel) && heroes.some(({ echoes }) => echoes.length > 0);
}

/** Goes by where a door is heading, since a leg often starts on the tick that its switch is thrown. */
function isShut({ id, channels, inverted }: LevelObject<'door'>, world: World): boolean {
  const door = world.entity(id);
  if (door instanceof Door && door.needsKey) return world.inventory.keys === 0 && door.openness === 0;
  return channels.every((channel) => world.channels.powered(channel)) === inverted;
}
