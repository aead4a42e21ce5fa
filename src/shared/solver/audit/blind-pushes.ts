import type { Box } from '#game/entity';
import { length } from '#game/maths';
import { kindOf } from '#game/world/kinds';
import { footOf } from '#level/geometry';
import type { Level, LevelObject, Point, Rectangle } from '#level/level';
import { channelsOf, powersChannel } from '#level/object-form';
import type { EchoUse, RouteLog } from './route-log';

/** Something that a push was made for. */
interface Purpose {
  readonly object: LevelObject;
  readonly box: Box;
}

/** A push, and of the things that it was made for, the one furthest out of sight. */
export interface BlindPush extends Purpose {
  readonly echo: EchoUse;
  /** How far that thing lies beyond the edge of the picture, in pixels. */
  readonly gap: number;
}

export function findBlindPushes({ level, echoes }: RouteLog): BlindPush[] {
  return echoes.flatMap((echo) =>
    purposesOf(echo, level)
      .map((purpose) => ({ ...purpose, echo, gap: gapBetween(purpose.box, echo.view) }))
      .filter(({ gap }) => gap > 0)
      .sort((one, other) => other.gap - one.gap)
      .slice(0, 1),
  );
}

function purposesOf({ spent, deeds }: EchoUse, level: Level): Purpose[] {
  if (!spent) return [];
  // A called echo works a switch where it was pushed, so what may be hidden is the other end of the wire.
  const worked =
    spent.by === 'call' ? deeds.flatMap(({ channel }) => nearestWorked(level, channel, spent.place)) : [];
  return [...deeds, ...worked, ...(spent.relay ? [purposeOf(spent.relay)] : [])];
}

function nearestWorked({ objects }: Level, channel: string, { x, y }: Point): Purpose[] {
  const gapTo = ({ box }: Purpose): number => length(box.x - x, box.y - y);
  return objects
    .filter((object) => channelsOf(object).includes(channel) && !isSource(object))
    .map(purposeOf)
    .sort((one, other) => gapTo(one) - gapTo(other))
    .slice(0, 1);
}

function isSource(object: LevelObject): boolean {
  const kind = kindOf(object);
  return kind !== undefined && powersChannel(kind);
}

function purposeOf(object: LevelObject): Purpose {
  return { object, box: { ...footOf(object), width: object.width, height: object.height } };
}

function gapBetween({ x, y, width, height }: Box, view: Rectangle): number {
  const across = Math.max(0, view.left - (x + width / 2), x - width / 2 - (view.left + view.width));
  return length(across, Math.max(0, view.top - y, y - height - (view.top + view.height)));
}
