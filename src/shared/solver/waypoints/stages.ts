import { footOf } from '#level/geometry';
import type { Level, LevelObject, Point } from '#level/level';
import { bit } from '#shared/command';
import { tileSize } from '#shared/units';
import type { Box } from '../search/footing';
import { type Errands, errandsOf, noErrands } from './errands';
import { type Hint, parseHint } from './hint';

/** `direct` goes straight to the exit. `proof` takes every cog, and restarts at every checkpoint. */
export type RouteKind = 'direct' | 'proof';

/** One thing for the search to bring about: a waypoint, the push or pop that ends one, or the exit. */
export interface Stage {
  /** Names it in a message. */
  readonly name: string;
  readonly kind: 'reach' | 'exit' | 'push' | 'pop' | 'script';
  readonly boxes: readonly Box[];
  readonly hint: Hint;
  readonly errands: Errands;
}

export const pressOf = { push: bit.push, pop: bit.pop };

export function stagesOf(level: Level, kind: RouteKind): Stage[] {
  const waypoints = level.objects
    .filter((object) => object.type === 'waypoint')
    .sort((one, other) => one.order - other.order);
  const stages = waypoints.flatMap((waypoint) => stagesAt(waypoint, level));
  const exits = level.objects.filter(({ type }) => type === 'exit');
  return [
    ...stages.filter(({ hint }) => !hint.words.has(kind === 'proof' ? 'direct' : 'cog')),
    { name: 'the exit', kind: 'exit', boxes: exits.map(aroundFoot), hint: parseHint(''), errands: noErrands },
  ];
}

export function describePlace({ x, y }: Point): string {
  return `column ${Math.floor(x / tileSize)}, row ${Math.floor((y - 1) / tileSize)}`;
}

function stagesAt(waypoint: LevelObject<'waypoint'>, level: Level): Stage[] {
  const { order, id, width, height } = waypoint;
  const name = `waypoint ${order} "${waypoint.hint}" (object ${id}, ${describePlace(footOf(waypoint))})`;
  const box = width * height > 0 ? waypoint : aroundFoot(waypoint);
  const boxes = [box];
  try {
    const hint = parseHint(waypoint.hint);
    const presses = [...hint.words].filter((word) => word === 'push' || word === 'pop');
    const endings = [...presses, ...(hint.script.length > 0 ? (['script'] as const) : [])];
    return [
      { name, kind: 'reach', boxes, hint, errands: errandsOf(level, box, hint) },
      ...endings.map((kind) => ({ name: `the ${kind} at ${name}`, kind, boxes, hint, errands: noErrands })),
    ];
  } catch (error) {
    throw new Error(`In ${name}: ${(error as Error).message}`);
  }
}

function aroundFoot(object: LevelObject): Box {
  const { x, y } = footOf(object);
  return { left: x - tileSize / 2, top: y - tileSize, width: tileSize, height: tileSize };
}
