import type { Entity } from '#game/entity';
import type { Prop } from '#game/props/prop';
import { Roles } from '#game/roles';
import { kindOf } from '#game/world/kinds';
import type { Point } from '#level/level';
import { channelsOf } from '#level/object-form';

/** A wire from a switch or an enemy to one thing that it works. */
export interface Link {
  readonly channel: string;
  readonly from: Point;
  readonly to: Point;
}

const middleOf = ({ x, middleY }: Entity): Point => ({ x, y: middleY });

/** What moves is met where it is. Anything else is met in its frame, since an open door has no size. */
function placeOf(prop: Prop): Point {
  const { left, top, width, height } = prop.spec;
  return prop.range > 0 ? middleOf(prop) : { x: left + width / 2, y: top + height / 2 };
}

export function linksAmong(entities: readonly Entity[]): Link[] {
  const { props, enemies } = Roles.of(entities);
  const isSwitch = ({ spec }: Prop): boolean => kindOf(spec)?.trigger !== undefined;
  const sources = [...props.filter(isSwitch), ...enemies.filter(({ alive }) => alive)];
  const worked = new Map<string, Point[]>();
  for (const prop of props.filter((each) => !isSwitch(each))) {
    for (const channel of channelsOf(prop.spec))
      worked.set(channel, [...(worked.get(channel) ?? []), placeOf(prop)]);
  }
  return sources.flatMap((source) =>
    channelsOf(source.spec).flatMap((channel) =>
      (worked.get(channel) ?? []).map((to) => ({ channel, from: middleOf(source), to })),
    ),
  );
}
