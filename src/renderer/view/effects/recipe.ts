import type { Entity } from '#game/entity';
import type { EventType, GameEvent } from '#game/events';
import type { Point } from '#level/level';
import type { Effects } from './effects';
import { bubble, puff } from './kinds';

/** An event, with more about whoever it happened to. */
export interface Happening extends GameEvent {
  /** Undefined if it is gone. */
  readonly figure: Entity | undefined;
  readonly feet: Point;
  /** The mouth of its gun, if it has one. */
  readonly muzzle: Point;
}

/** What each kind of event looks like. */
export type Recipes = Partial<Record<EventType, (effects: Effects, event: Happening) => void>>;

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
export function kickUp(
  effects: Effects,
  at: Point,
  angle: number,
  count: number,
  speed: number,
  size: number,
): void {
  const { dust, water } = effects.scenery.look;
  const spray = { count, speed, angle, fan: 0.35, scatter: { x: 3, y: 1 } };
  if (effects.isUnderWater(at))
    effects.spray(bubble, at, { ...spray, size: 2, life: 70, colours: [water.foam] });
  else effects.spray(puff, at, { ...spray, size, life: 16 + size * 4, colours: [dust] });
}

/** Dust thrown out to both sides along a floor. */
export function billow(effects: Effects, at: Point, count: number, speed: number, size: number): void {
  for (const side of [-1, 1]) kickUp(effects, at, up + side * 1.35, count, speed, size);
}
