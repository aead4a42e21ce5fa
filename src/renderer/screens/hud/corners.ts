import { cog, key, pickup } from '#game/props/collectables';
import { spring } from '#game/props/spring';
import { switchKind } from '#game/props/switch';
import type { World } from '#game/world/world';
import type { Point } from '#level/level';
import { pictureHeight, pictureWidth } from '#shared/units';
import type { View } from '#view/view';

/** For one player's two corners, whether something that a player must see is behind it. */
export interface CornersReading {
  readonly vitals: boolean;
  readonly stacks: boolean;
}

/** How far into the picture each corner's panel comes. */
const vitalsReach = { x: 80, y: 46 };
const stacksReach = { x: 210, y: 62 };
/** A hero is quick, so a panel fades before they get there. */
const heroMargin = { x: 40, y: 20 };
const noMargin = { x: 0, y: 0 };

const usableKinds = [switchKind, spring, key, cog, pickup];

/** Player one's corners are on the left, and player two's on the right. */
export function readCorners({ registry }: World, view: Pick<View, 'toPicture'>): CornersReading[] {
  const { heroes, called, enemies, crates, props } = registry;
  const usable = props.filter(({ spec }) => usableKinds.some((kind) => kind.owns(spec)));
  const sights = [
    ...heroes.map((thing) => ({ thing, margin: heroMargin })),
    ...[...called, ...enemies, ...crates, ...usable].map((thing) => ({ thing, margin: noMargin })),
  ]
    .map(({ thing, margin }) => ({ ...view.toPicture(thing.x, thing.middleY), margin }))
    .filter(({ x, y, margin }) => isInPicture({ x, y }, margin));
  const hides = (corner: Point, reach: Point): boolean =>
    sights.some(
      ({ x, y, margin }) =>
        Math.abs(x - corner.x) < reach.x + margin.x && Math.abs(y - corner.y) < reach.y + margin.y,
    );
  return [0, pictureWidth].map((x) => ({
    vitals: hides({ x, y: 0 }, vitalsReach),
    stacks: hides({ x, y: pictureHeight }, stacksReach),
  }));
}

function isInPicture({ x, y }: Point, margin: Point): boolean {
  return x > -margin.x && x < pictureWidth + margin.x && y > -margin.y && y < pictureHeight + margin.y;
}
