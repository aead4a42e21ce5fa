import type { Entity } from '#game/entity';
import type { World } from '#game/world/world';
import { lerp } from '../art/numbers';
import type { Area, SceneryPainter } from '../painter';
import type { EventHistory } from './event-history';
import type { Vec } from './rig/geometry';
import type { Wiring } from './wiring';

/** What everything in the cast is given to draw one frame with. */
export interface DrawContext {
  readonly painter: SceneryPainter;
  readonly world: World;
  /** How far the frame is from the last tick to the newest. */
  readonly interpolation: number;
  /** The player's setting for the strength of flashes, from 0 to 1. */
  readonly flash: number;
  /** The ids of the cogs that the player found in earlier runs. */
  readonly foundCogs: readonly number[];
  readonly history: EventHistory;
  readonly wiring: Wiring;
}

/** Where an entity's feet are in this frame. */
export function feetOf({ lastX, lastY, x, y }: Entity, { interpolation }: DrawContext): Vec {
  return [Math.round(lerp(lastX, x, interpolation)), Math.round(lerp(lastY, y, interpolation))];
}

export function areaOf(entity: Entity, context: DrawContext): Area {
  const [x, y] = feetOf(entity, context);
  const { width, height } = entity;
  return { left: x - Math.round(width / 2), top: y - height, width, height };
}
