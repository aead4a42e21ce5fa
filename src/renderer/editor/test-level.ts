import { spawnForm } from '#game/world/markers';
import { cellAt } from '#level/geometry';
import { Cell, type Level, type LevelObject, type Point } from '#level/level';
import { cellOf, rectangleOf } from './geometry';

/** How far from the cursor the hero may be put, in cells, when there is no room at it. */
const searchReach = 8;

const offsets = Array.from({ length: (2 * searchReach + 1) ** 2 }, (_, at) => ({
  across: (at % (2 * searchReach + 1)) - searchReach,
  down: Math.floor(at / (2 * searchReach + 1)) - searchReach,
})).sort((one, other) => Math.hypot(one.across, one.down) - Math.hypot(other.across, other.down));

/** The level with its only spawn in a given box. */
export function withSpawnIn(level: Level, box: Omit<LevelObject, 'id' | 'type'>): Level {
  const old = level.objects.find(spawnForm.owns);
  const id = old?.id ?? level.objects.reduce((most, object) => Math.max(most, object.id), 0) + 1;
  const spawn = { facing: 1, ...old, ...box, id, type: spawnForm.type };
  return { ...level, objects: [...level.objects.filter((object) => !spawnForm.owns(object)), spawn] };
}

/** The level as it plays from a point, or from the nearest place with room for the hero, if there is one. */
export function startingAt(level: Level, point: Point): Level | undefined {
  const at = cellOf(point);
  const place = offsets
    .map(({ across, down }) => ({ column: at.column + across, row: at.row + down }))
    .find(({ column, row }) => {
      const cells = cellAt(level, column, row) | cellAt(level, column, row - 1);
      return row < level.rows && !(cells & (Cell.solid | Cell.spikes));
    });
  return place && withSpawnIn(level, rectangleOf({ column: place.column, row: place.row - 1, rows: 2 }));
}
