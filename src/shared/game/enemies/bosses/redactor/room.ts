/** What the Redactor finds in its arena, and what it does to it. */
import { deliver } from '#game/combat/hit';
import type { Box, Entity } from '#game/entity';
import { Crate, crate } from '#game/props/crate';
import type { Scope } from '#game/props/scope';
import { tuning } from '#game/tuning';
import { footOf } from '#level/geometry';
import type { LevelObject } from '#level/level';
import type { Boss } from '../boss';

export function cratesIn({ world, arena }: Boss): Crate[] {
  return world.registry.crates.filter((each) => !each.gone && arena.holds(each));
}

/** The crates that lie at least partly under a span of that width, round `x`. */
export function cratesUnder(boss: Boss, x: number, width: number): Crate[] {
  return cratesIn(boss).filter((each) => Math.abs(each.x - x) < (width + each.width) / 2);
}

function cracksIn({ world, arena }: Boss): Entity[] {
  return world.registry.props.filter(
    (prop) =>
      !prop.gone && prop.obstacle === 'breakable' && arena.holds({ x: prop.x, y: prop.top, width: 0 }),
  );
}

/** All that it can strike out: crates, and cracked floors. */
export function furnitureIn(boss: Boss): Entity[] {
  return [...cratesIn(boss), ...cracksIn(boss)];
}

export function strikeOutFurniture(boss: Boss): void {
  for (const thing of furnitureIn(boss))
    boss.announceAt('redactorStrikeOut', thing.x, thing.middleY, thing.width, thing.height);
  for (const each of cratesIn(boss)) each.crush();
  for (const floor of cracksIn(boss)) deliver(floor, 'dive', tuning.dive, 0);
}

/** The first crate that the level put in its arena. It hands out another whenever that is needed. */
export function stockOf({ world, arena }: Boss): LevelObject | undefined {
  return world.level.objects.find(
    (object) => crate.owns(object) && arena.holds({ ...footOf(object), width: 0 }),
  );
}

/** The scope that covers the most of its arena's width. */
export function scopeIn({ world, arena }: Boss): Scope | undefined {
  const inside = world.registry.scopes.filter(({ x, middleY }) => arena.holds({ x, y: middleY, width: 0 }));
  return inside.sort((one, other) => other.width - one.width)[0];
}

/** Puts its stock crate, at rest, just under itself. It waits while anyone is in the way. */
export function holdCrate(boss: Boss): void {
  const spec = stockOf(boss);
  if (!spec) return;
  const { world } = boss;
  const { registry } = world;
  const place: Box = {
    x: Math.round(boss.x),
    y: boss.y + spec.height,
    width: spec.width,
    height: spec.height,
  };
  if (registry.targetable.some((body) => body.overlaps(place))) return;
  let held = registry.crates.find(({ id, gone }) => id === spec.id && !gone);
  if (!held) {
    held = registry.putBack(new Crate(world, spec).snapshot()) as Crate;
    registry.relist();
    boss.announce('redactorIssue');
  }
  held.placeAt(place.x, place.y);
  held.vy = 0;
  held.sense();
  held.meetSurroundings();
}
