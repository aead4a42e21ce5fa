import { Cell, type Level } from '../../../shared/level/level';
import { tileSize } from '../../../shared/units';
import { Brush } from '../../view/art/brush';
import { zoneRamps } from '../../view/art/palette';
import type { Pixels } from '../../view/art/pixels';

const cellSize = 3;

/** The first stretch of a level, seen from far away. */
export function paintLevelMap(level: Level, width: number, height: number): Pixels {
  const { columns, rows, cells } = level;
  const ramp = zoneRamps[level.zone];
  const spawn = level.objects.find(({ type }) => type === 'spawn');
  const origin = (at: number, whole: number, shown: number): number =>
    Math.round(Math.max(0, Math.min(whole * cellSize - shown, (at / tileSize) * cellSize - shown * 0.6)));
  const brush = new Brush(
    origin(spawn?.left ?? 0, columns, width),
    origin(spawn?.top ?? 0, rows, height),
    width,
    height,
  );
  const cellAt = (x: number, y: number): number =>
    x >= columns * cellSize
      ? Cell.solid
      : (cells[Math.floor(y / cellSize) * columns + Math.floor(x / cellSize)] ?? Cell.solid);
  brush.wash((x, y) => {
    const cell = cellAt(x, y);
    if (cell & Cell.solid) return cellAt(x, y - 1) & Cell.solid ? ramp[0] : ramp[4];
    if (cell & Cell.oneWay && y % cellSize === 0) return ramp[4];
    if (cell & Cell.spikes && y % cellSize >= 2 - (x % 2)) return ramp[5];
    return cell & Cell.water ? ramp[3] : ramp[2];
  });
  return brush.toSprite().pixels;
}
