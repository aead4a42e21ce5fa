/** The level objects that become no entity. */

import { choice, number, text } from '#level/fields';
import type { Point, Rectangle } from '#level/level';
import { facing } from '#level/object-fields';
import { objectForm, type SpecOf } from '#level/object-form';
import { zones } from '#level/zones';
import { t } from '#words';
import { signText } from '../props/landmarks';

export const spawnForm = objectForm({
  type: 'spawn',
  shape: 'figure',
  size: [1, 2],
  fields: { facing: facing('right') },
  arrival: 'first',
});

/** Guides the route finder, in `order`. Play never sees it. */
export const waypointForm = objectForm({
  type: 'waypoint',
  shape: 'marker',
  size: [1, 2],
  fields: { order: number(0, -1e6, 1e6), hint: { ...text(), advisory: true } },
  colour: '#a0a0a4',
  cosmetic: true,
});

export type Waypoint = SpecOf<typeof waypointForm>;

/** Keeps the picture inside it while the hero is. */
export const cameraForm = objectForm({
  type: 'camera',
  since: 3,
  shape: 'area',
  size: [40, 22],
  fields: {},
  colour: '#f6f4fa',
  cosmetic: true,
});

/** Gives part of a map the look of another zone. */
export const zoneForm = objectForm({
  type: 'zone',
  since: 3,
  shape: 'area',
  size: [40, 24],
  fields: { zone: choice(zones) },
  colour: '#8a7a66',
  cosmetic: true,
});

/** A room that gives hints on request: the `nudge`, and then the `plan`. */
export const puzzleForm = objectForm({
  type: 'puzzle',
  since: 3,
  shape: 'area',
  size: [20, 12],
  fields: { nudge: signText, plan: signText },
  colour: '#59d96b',
  cosmetic: true,
  check: ({ nudge, plan }) =>
    nudge.trim() === '' && plan.trim() === ''
      ? [t('It has no hint.'), t('Write its nudge, its plan or both.')]
      : undefined,
});

export type Puzzle = SpecOf<typeof puzzleForm>;

/** Of the areas that hold a hero whose feet are at a place, the smallest. */
export function smallestAround<Area extends Rectangle>(
  areas: readonly Area[],
  { x, y }: Point,
): Area | undefined {
  let smallest: Area | undefined;
  for (const area of areas) {
    const { left, top, width, height } = area;
    const holds = x >= left && x < left + width && y > top && y <= top + height;
    if (holds && (!smallest || width * height < smallest.width * smallest.height)) smallest = area;
  }
  return smallest;
}
