/** Where objects lie for the pointer, and where a new one goes. */
import type { Draft } from '#editing/draft';
import type { CellPlace, NewObject } from '#editing/edit';
import type { MapObject, Properties } from '#editing/map-content';
import { saw } from '#game/props/saw';
import { bossKinds, enemyKinds, kinds } from '#game/world/kinds';
import { footOf } from '#level/geometry';
import type { Point, Rectangle } from '#level/level';
import type { ObjectForm } from '#level/object-form';
import { plainName } from '#level/problem';
import { tileSize } from '#shared/units';
import { memoize } from '#view/cast/rig/bake';
import { contains, grown } from './geometry';

const formNamed = memoize((name: string) => kinds.find(({ type }) => plainName(type) === plainName(name)));
const bodies = new Map([...enemyKinds, ...bossKinds].map((species) => [species.type, species]));

const widestFigure = Math.max(...[...bodies.values()].map(({ width }) => width));

/** These have a problem, or stand still, with their defaults. */
const startingProperties: Readonly<Record<string, Properties>> = {
  platform: { travelX: '4' },
  crusher: { travelY: '3' },
  current: { flowX: '6' },
  entrance: { level: 'training' },
  // Not translated: it goes into the author's map, and shows how a line is written.
  speech: { lines: 'Ladle: Hello, dear.' },
  flood: { travelY: '-3' },
  saw: { travelX: '4' },
};

/** The longest that a frame's shorter side can be and still be clicked anywhere. */
const narrowSide = 3 * tileSize;

/** A map from Tiled may hold a type that the game does not know. */
export function formOf({ type }: { readonly type: string }): ObjectForm | undefined {
  return formNamed(type);
}

/** Whether it directs or dresses a level, and the hero never meets it: a camera, a trigger or scenery. */
export function isStaging({ shape, cosmetic, trigger }: ObjectForm): boolean {
  return shape !== 'figure' && (cosmetic === true || trigger !== undefined);
}

/** Whether it is taken by its edge alone, since it lies over a room full of other things. */
export function isFrame(object: MapObject): boolean {
  const form = formOf(object);
  return form !== undefined && isStaging(form) && Math.min(object.width, object.height) > narrowSide;
}

/** Whether it must be as tall as it is wide. */
export function isRound(object: { readonly type: string }): boolean {
  return formOf(object) === saw;
}

/** What can be clicked of an object. A figure or a marker may be written as a mere point. */
export function boundsOf(object: Rectangle & { readonly type: string }): Rectangle {
  const form = formOf(object);
  const isPoint = object.width === 0 && object.height === 0;
  if (form?.shape !== 'figure' && !isPoint) return object;
  const [columns, rows] = form?.size ?? [1, 1];
  const [width, height] = [
    Math.max(columns * tileSize, bodies.get(object.type)?.width ?? 0),
    rows * tileSize,
  ];
  const { x, y } = footOf({ id: 0, ...object });
  return { left: x - width / 2, top: y - height, width, height };
}

/** The smallest wins, so that whatever lies inside a large area can be reached. */
export function objectAt(
  draft: Draft,
  point: Point,
  accepts: (object: MapObject) => boolean = () => true,
): MapObject | undefined {
  // This runs on every frame, over thousands of objects.
  const isNear = ({ left, width }: MapObject): boolean =>
    Math.abs(left + width / 2 - point.x) < width / 2 + widestFigure;
  const size = (object: MapObject): number => boundsOf(object).width * boundsOf(object).height;
  return draft.map.objects
    .filter((object) => isNear(object) && contains(grown(boundsOf(object), 2), point) && accepts(object))
    .sort((one, other) => size(one) - size(other) || other.id - one.id)[0];
}

/** It stands in the cell. A ledge lies along the cell's top instead, and a beam runs down its middle. */
export function newObject(
  { type, size: [columns, rows] }: ObjectForm,
  { column, row }: CellPlace,
): NewObject {
  const left = columns < 1 ? column + (1 - columns) / 2 : column - Math.floor((columns - 1) / 2);
  return {
    type,
    left: left * tileSize,
    top: (row + 1 - Math.ceil(rows)) * tileSize,
    width: columns * tileSize,
    height: rows * tileSize,
    properties: startingProperties[type] ?? {},
  };
}

/** A property as a number of pixels. One that is absent or faulty counts as none. */
export function distanceIn({ properties }: MapObject, name: string): number {
  return (Number(properties[name]) || 0) * tileSize;
}
