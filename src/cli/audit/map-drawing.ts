import { clamp, cosine, sine } from '#game/maths';
import { flood } from '#game/props/flood';
import type { Path } from '#game/props/path';
import { platform } from '#game/props/platform';
import { saw } from '#game/props/saw';
import { surge } from '#game/props/surge';
import { bossKinds, enemyKinds, kinds } from '#game/world/kinds';
import { cellAt } from '#level/geometry';
import { Cell, type Level, type LevelObject, type Point, type Rectangle } from '#level/level';
import { rampOf } from '#level/zones';
import { tileSize } from '#shared/units';
import { Canvas } from './canvas';
import {
  type AreaSymbol,
  area,
  areas,
  colours,
  type LineSymbol,
  lines,
  type MapSymbol,
  type Marker,
  markers,
  reaches,
} from './symbols';

/** About how many pixels a map covers, and the most along a side, while each tile keeps from 3 to 30. */
const wantedPixels = 3_000_000;
const longestSide = 4200;

/** Room around the map for its rulers, and for markers at its edge. */
export const margin = 56;

/** Where a pin's head may go, best first, in the picture's pixels. */
const pinOffsets = [32, 62].flatMap((reach) =>
  [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => ({
    x: reach * sine(eighths / 8),
    y: -reach * cosine(eighths / 8),
  })),
);

const otherArea = area('Other object', colours.faint, 0.2);
const water = area('Water', colours.water, 0.4);
const spikes: MapSymbol = {
  name: 'Spikes',
  draw(canvas, { x, y }) {
    for (const left of [x - 12, x]) drawSpikes(canvas, { left, top: y - 6, width: 12, height: 12 }, false);
  },
};

/** A level's terrain and objects, to be drawn over. It takes places in the level's pixels, and notes each symbol used. */
export class MapDrawing {
  readonly canvas: Canvas;
  readonly symbols = new Set<MapSymbol>();
  /** Pixels to a tile. */
  private readonly tile: number;
  /** What a new pin must not cover. */
  private readonly pins: Point[] = [];

  constructor(private readonly level: Level) {
    const { columns, rows } = level;
    const fitting = Math.min(
      Math.sqrt(wantedPixels / (columns * rows)),
      longestSide / Math.max(columns, rows),
    );
    this.tile = clamp(Math.floor(fitting), 3, 30);
    this.canvas = new Canvas(columns * this.tile + 2 * margin, rows * this.tile + 2 * margin, colours.page);
    for (let row = 0; row < rows; row++)
      for (let column = 0; column < columns; column++) this.drawCell(column, row);
    this.drawRulers();
    for (const object of level.objects) this.drawArea(object);
  }

  /** Call it once the lines are drawn, so that they hide nothing. */
  drawFigures(): void {
    const fighters = [...enemyKinds, ...bossKinds];
    const byType: Readonly<Record<string, MapSymbol>> = markers;
    for (const object of this.level.objects) {
      const symbol = fighters.some(({ owns }) => owns(object)) ? markers.enemy : byType[object.type];
      if (symbol) this.mark(symbol, { x: object.left + object.width / 2, y: object.top + object.height / 2 });
    }
  }

  mark(symbol: MapSymbol, place: Point): void {
    this.symbols.add(symbol);
    symbol.draw(this.canvas, this.project(place));
  }

  /** Puts a large marker near a place, clear of the others, with a stalk to it. */
  pin(symbol: Marker, place: Point, label?: string): void {
    const at = this.project(place);
    const spots = pinOffsets.map(({ x, y }) => ({ x: at.x + x, y: at.y + y }));
    const isClear = ({ x, y }: Point): boolean =>
      this.pins.every((pin) => Math.hypot(pin.x - x, pin.y - y) > 29);
    const spot = spots.find(isClear) ?? (spots[0] as Point);
    this.pins.push(spot, at);
    this.canvas.line([at, spot], 1.6, symbol.colour);
    this.canvas.dot(at, 3.5, symbol.colour);
    this.symbols.add(symbol);
    symbol.draw(this.canvas, spot, label);
  }

  trace(symbol: LineSymbol, places: readonly Point[]): void {
    this.symbols.add(symbol);
    symbol.trace(
      this.canvas,
      places.map((place) => this.project(place)),
    );
  }

  /** What lies outside the level is cut off. */
  fill(symbol: AreaSymbol, { left, top, width, height }: Rectangle): void {
    const from = this.project({ x: left, y: top });
    const to = this.project({ x: left + width, y: top + height });
    this.symbols.add(symbol);
    symbol.fill(this.canvas, { left: from.x, top: from.y, width: to.x - from.x, height: to.y - from.y });
  }

  private project({ x, y }: Point): Point {
    const { tile, level } = this;
    return {
      x: margin + clamp(x / tileSize, 0, level.columns) * tile,
      y: margin + clamp(y / tileSize, 0, level.rows) * tile,
    };
  }

  private drawCell(column: number, row: number): void {
    const { canvas, level, tile } = this;
    const [air, deepRock, rock, face, ledge] = rampOf(level.zone);
    const has = (bit: number, dx = 0, dy = 0): boolean => (cellAt(level, column + dx, row + dy) & bit) !== 0;
    const box = { left: margin + column * tile, top: margin + row * tile, width: tile, height: tile };
    const edge = Math.ceil(tile / 6);
    if (has(Cell.solid)) {
      canvas.fill(box, deepRock);
      canvas.fill(box, rock, 0.6);
      if (!has(Cell.solid, -1)) canvas.fill({ ...box, width: 1 }, face);
      if (!has(Cell.solid, 1)) canvas.fill({ ...box, left: box.left + tile - 1, width: 1 }, face);
      if (!has(Cell.solid, 0, 1)) canvas.fill({ ...box, top: box.top + tile - 1, height: 1 }, face);
      if (!has(Cell.solid, 0, -1)) canvas.fill({ ...box, height: edge }, face);
      return;
    }
    canvas.fill(box, air);
    if (has(Cell.water)) {
      this.symbols.add(water);
      canvas.fill(box, colours.water, 0.4);
    }
    if (has(Cell.oneWay)) canvas.fill({ ...box, height: edge }, ledge);
    if (has(Cell.spikes)) {
      this.symbols.add(spikes);
      drawSpikes(canvas, box, has(Cell.solid, 0, -1) && !has(Cell.solid, 0, 1));
    }
  }

  private drawRulers(): void {
    const { canvas, level, tile } = this;
    const step = [5, 10, 20].find((tiles) => tiles * tile >= 60) ?? 50;
    const [width, height] = [level.columns * tile, level.rows * tile];
    for (let column = 0; column < level.columns; column += step) {
      const left = margin + column * tile;
      canvas.fill({ left, top: margin - 6, width: 1, height: height + 6 }, colours.ink, 0.06);
      canvas.centredText(String(column), { x: left, y: margin - 18 }, 2, colours.faint);
    }
    for (let row = 0; row < level.rows; row += step) {
      const top = margin + row * tile;
      canvas.fill({ left: margin - 6, top, width: width + 6, height: 1 }, colours.ink, 0.06);
      canvas.centredText(String(row), { x: margin / 2, y: top }, 2, colours.faint);
    }
  }

  private drawArea(object: LevelObject): void {
    const { type, left, top, width, height } = object;
    const { shape, cosmetic } = kinds.find(({ owns }) => owns(object)) ?? {};
    const symbol = areas[type] ?? (cosmetic ? undefined : otherArea);
    if (!symbol || (shape !== 'area' && shape !== 'line')) return;
    if (surge.owns(object) && (object.travel.x || object.travel.y))
      this.fill(reaches.surge, swept(object, object.travel));
    if (flood.owns(object)) {
      // What is always under water is drawn as the flood, and the rest as its reach.
      const lowest = top + Math.max(0, object.travelY);
      this.fill(reaches.flood, swept({ left, top, width, height: 0 }, { x: 0, y: object.travelY }));
      this.fill(symbol, { left, top: lowest, width, height: top + height - lowest });
    } else if (shape === 'area') this.fill(symbol, object);
    else if (width > height) this.fill(symbol, { left, top: top + height / 2 - 2, width, height: 4 });
    else this.fill(symbol, { left: left + width / 2 - 2, top, width: 4, height });
    if (platform.owns(object) || saw.owns(object)) this.trace(lines.track, trackOf(object));
  }
}

/** All that a box covers on its way. */
function swept({ left, top, width, height }: Rectangle, { x, y }: Point): Rectangle {
  return {
    left: left + Math.min(0, x),
    top: top + Math.min(0, y),
    width: width + Math.abs(x),
    height: height + Math.abs(y),
  };
}

function trackOf({ left, top, width, height, travel, radius }: Rectangle & Path): Point[] {
  const [x, y] = [left + width / 2, top + height / 2];
  if (radius === 0)
    return [
      { x, y },
      { x: x + travel.x, y: y + travel.y },
    ];
  return Array.from({ length: 49 }, (_, at) => ({
    x: x + radius * cosine(at / 48),
    y: y + radius * sine(at / 48),
  }));
}

function drawSpikes(canvas: Canvas, { left, top, width, height }: Rectangle, hang: boolean): void {
  const spike = (x: number, y: number): number =>
    Math.max(Math.abs(y) - height / 2, (2 * Math.abs(x) - (hang ? -y : y) - height / 2) / Math.sqrt(5) + 0.3);
  canvas.shape({ x: left + width / 2, y: top + height / 2 }, width / 2, spike, colours.spikes, 0.75);
}
