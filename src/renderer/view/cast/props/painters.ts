import type { Cog, Key, Pickup } from '#game/props/collectables';
import type { Crusher } from '#game/props/crusher';
import type { Door } from '#game/props/door';
import type { Current, SuppressionField } from '#game/props/fields';
import { type CrackedFloor, type CrumblingLedge, crumbleTicks } from '#game/props/floors';
import type { Checkpoint, Exit, Sign } from '#game/props/landmarks';
import type { Laser } from '#game/props/laser';
import type { Platform } from '#game/props/platform';
import type { Prop } from '#game/props/prop';
import type { Spring } from '#game/props/spring';
import type { Switch } from '#game/props/switch';
import type { EnemyKind, ObjectType } from '#level/level';
import type { Area } from '../../painter';
import { areaOf, type DrawContext, feetOf } from '../draw-context';
import { add, polar, type Vec } from '../rig/geometry';
import { middleOf } from './area';
import { drawBadge } from './badge';
import { drawCurrent } from './current';
import { drawDoor } from './door';
import { drawField } from './fields';
import { axleDepth, drawCracked, drawCrumble, drawPlatform, drawTrack } from './floors';
import { drawCrusher, drawLaser, drawPiston } from './hazards';
import { drawCheckpoint, drawExit, drawSign, drawSpring } from './landmarks';
import { drawSwitch } from './switches';
import { drawCog, drawFoundCog, drawKey, drawPickup } from './treasures';

type PropType = Exclude<ObjectType, EnemyKind | 'spawn' | 'waypoint'>;

/** Reads a prop's state and draws it. Each takes the class that the rules make for its type. */
type PropPainter = (prop: never, context: DrawContext) => void;

const raiseTicks = 16;
const throwTicks = 5;

/** A field lies behind the terrain, so that it fills a room of any shape without tinting the rock. */
function field({ spec, kind, working }: SuppressionField, { painter, world }: DrawContext): void {
  drawField(painter, spec, kind, working, world.clock);
}

function fieldBadge({ spec }: SuppressionField, { painter, wiring }: DrawContext): void {
  const wire = wiring.wire(spec.channel);
  if (wire) drawBadge(painter, wire, [middleOf(spec)[0], spec.top]);
}

/** Rounded on its own, a platform would slip a pixel to and fro under someone standing still on it. */
function deckOf(platform: Platform, context: DrawContext): Area {
  const area = areaOf(platform, context);
  const rider = context.world.heroes.find(({ floor, vx }) => floor === platform.id && vx === 0);
  return rider ? { ...area, left: feetOf(rider, context)[0] + Math.round(platform.left - rider.x) } : area;
}

const inFront: Readonly<Record<PropType, PropPainter>> = {
  checkpoint(prop: Checkpoint, { painter, world, history }) {
    const raised = Math.min(1, (1 + history.since('checkpoint', prop.id)) / raiseTicks);
    drawCheckpoint(painter, [prop.x, prop.y], prop.lit ? raised : 0, world.clock);
  },
  exit: (prop: Exit, { painter, world }) => drawExit(painter, [prop.x, prop.y], world.clock),
  sign: (prop: Sign, { painter }) => drawSign(painter, [prop.x, prop.y]),
  cog: (prop: Cog, { painter, world, foundCogs }) =>
    (foundCogs.includes(prop.id) ? drawFoundCog : drawCog)(painter, [prop.x, prop.middleY], world.clock),
  key: (prop: Key, { painter, world }) => drawKey(painter, [prop.x, prop.middleY], world.clock),
  pickup: (prop: Pickup, { painter, world }) =>
    drawPickup(painter, [prop.x, prop.middleY], prop.spec.grants, world.clock),
  spring: (prop: Spring, { painter, history }) =>
    drawSpring(painter, [prop.x, prop.y], history.since('spring', prop.id)),
  switch(prop: Switch, { painter, wiring, history }) {
    const moved = Math.min(1, history.since(prop.on ? 'switchOn' : 'switchOff', prop.id) / throwTicks);
    drawSwitch(
      painter,
      [prop.x, prop.y],
      prop.spec.style,
      prop.on ? moved : 1 - moved,
      wiring.wire(prop.spec.channel),
    );
  },
  door(prop: Door, { painter, wiring }) {
    drawDoor(
      painter,
      prop.spec,
      prop.openness,
      prop.spec.channels.flatMap((channel) => wiring.wire(channel) ?? []),
    );
  },
  platform: (prop: Platform, context) =>
    drawPlatform(context.painter, deckOf(prop, context), context.wiring.wire(prop.spec.channel)),
  cracked: (prop: CrackedFloor, { painter, world }) => drawCracked(painter, prop.spec, world.level.zone),
  crumble({ spec, life }: CrumblingLedge, { painter, world }) {
    const strain = life.hasTag('cracking') ? 0.2 + (0.8 * life.ticks) / crumbleTicks : 0;
    drawCrumble(
      painter,
      spec,
      world.level.zone,
      strain,
      life.hasTag('regrowing') ? life.ticks : undefined,
      world.clock,
    );
  },
  crusher(prop: Crusher, context) {
    const { x, y } = prop.spec.travel;
    const area = areaOf(prop, context);
    const slamming = (prop.x - prop.lastX) * x + (prop.y - prop.lastY) * y > 0;
    const shudder = prop.windingUp ? (context.world.clock >> 1) % 2 : 0;
    const mood = prop.windingUp || slamming ? 'keen' : prop.extension > 0 ? 'dazed' : 'calm';
    drawCrusher(context.painter, { ...area, left: area.left + shudder }, [x, y], mood);
  },
  laser: ({ spec, beam }: Laser, { painter, world, wiring }) =>
    drawLaser(painter, spec, beam, wiring.wire(spec.channel), world.clock),
  current({ spec }: Current, { painter, wiring }) {
    const wire = wiring.wire(spec.channel);
    if (wire) drawBadge(painter, wire, middleOf(spec));
  },
  nullfield: fieldBadge,
  jammer: fieldBadge,
};

const behindTerrain: Readonly<Partial<Record<PropType, PropPainter>>> = {
  platform({ spec }: Platform, { painter }) {
    const { travel, radius } = spec;
    const home: Vec = [middleOf(spec)[0], spec.top + axleDepth];
    // The same path as the platform's own: once round its circle, while it goes out and back.
    const pointAt = (share: number): Vec => {
      const [cos, sin] = polar(share * (radius === 0 ? 180 : 360), 1);
      const out = (1 - cos) / 2;
      const along = radius === 0 ? share : out;
      return add(home, [travel.x * along + radius * sin, travel.y * along - Math.abs(radius) * cos]);
    };
    drawTrack(painter, Math.hypot(travel.x, travel.y) + 2 * Math.PI * Math.abs(radius), pointAt);
  },
  crusher: (prop: Crusher, context) =>
    drawPiston(context.painter, prop.spec, areaOf(prop, context), [prop.spec.travel.x, prop.spec.travel.y]),
  current: ({ spec, flowing }: Current, { painter, world }) =>
    drawCurrent(painter, spec, [spec.flow.x, spec.flow.y], flowing, world.clock),
  nullfield: field,
  jammer: field,
};

export function drawProp(prop: Prop, context: DrawContext): void {
  inFront[prop.kind as PropType](prop as never, context);
}

/** Draws the part of a prop that lies behind the terrain, if it has one. */
export function drawMechanism(prop: Prop, context: DrawContext): void {
  behindTerrain[prop.kind as PropType]?.(prop as never, context);
}
