import type { Entity } from '#game/entity';
import type { EventType, GameEvent } from '#game/events';
import type { Point } from '#level/level';
import type { Effects } from './effects';
import { bubble, puff } from './particle-kinds';

/** A game event, with details of the entity that caused it. */
export interface EffectEvent extends GameEvent {
  /** Undefined if the entity has been removed. */
  readonly entity: Entity | undefined;
  readonly feet: Point;
  /** The mouth of its gun, if it has one. */
  readonly muzzle: Point;
}

/** The visual effect for each type of event. */
export type EffectTable = Partial<Record<EventType, (effects: Effects, event: EffectEvent) => void>>;

export const up = -Math.PI / 2;
export const white = [0xffffff];
export const hot = [0xffffff, 0xffe9a0, 0xffb040, 0xe0602c];
export const gold = [0xffffff, 0xffe9a0, 0xf3c04a];
export const cold = [0xffffff, 0xd5d3df, 0x8d88a0];
export const smoke = [0x8a7c88, 0x5a4e5c, 0x3c3440];

export function headingOf({ dx, dy }: GameEvent): number {
  return dx === 0 && dy === 0 ? up : Math.atan2(dy, dx);
}

/** Dust, or under water, bubbles. */
export function kickUpDust(
  effects: Effects,
  at: Point,
  angle: number,
  count: number,
  speed: number,
  size: number,
): void {
  const { dust, water } = effects.scenery.look;
  const spray = { count, speed, angle, spread: 0.35, scatter: { x: 3, y: 1 } };
  if (effects.isUnderWater(at))
    effects.spray(bubble, at, { ...spray, size: 2, life: 70, colours: [water.foam] });
  else effects.spray(puff, at, { ...spray, size, life: 16 + size * 4, colours: [dust] });
}

/** Dust thrown out to both sides along a floor. */
export function dustCloud(effects: Effects, at: Point, count: number, speed: number, size: number): void {
  for (const side of [-1, 1]) kickUpDust(effects, at, up + side * 1.35, count, speed, size);
}
