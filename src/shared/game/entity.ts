import type { LevelObject } from '#level/level';
import type { MachineGroup, MachineSnapshot } from '#state';
import type { Hit, HitKind } from './combat/hit';
import type { EventType } from './events';
import type { Hero } from './hero/hero';
import { Motion } from './motion';
import type { Roles } from './roles';
import type { SavedState } from './saved-state';
import type { World } from './world/world';

/** One entity as plain JSON. It can be restored alone, into that entity or a new one of its kind. */
export interface EntitySnapshot {
  readonly id: number;
  readonly kind: string;
  /** The id of the level object that it was made from, which differs from its own if it is a copy. */
  readonly origin: number;
  readonly state: SavedState<Entity>;
  readonly machines: readonly MachineSnapshot[];
}

/** A rectangle, placed by the middle of its bottom edge. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function overlap(one: Box, other: Box, margin = 0): boolean {
  return (
    Math.abs(one.x - other.x) < (one.width + other.width) / 2 + margin &&
    one.y - one.height < other.y + margin &&
    other.y - other.height < one.y + margin
  );
}

/** The `reach` of an entity that must not sleep, however far the players go. */
export const everywhere = Number.POSITIVE_INFINITY;

/** A time that the world's clock does not reach. */
export const endOfTime = 2 ** 30 - 1;

/** Anything in a level that is not terrain. Its place is the middle of its feet, with y growing downward. */
export abstract class Entity {
  abstract readonly kind: string;
  readonly motion: Motion;
  /** Far from every player an entity sleeps, and nothing about it changes. */
  awake = true;
  /** Set by `remove`. The world drops it at the end of the tick. */
  gone = false;
  readonly machines?: MachineGroup;
  /** The level object that it was made from, if any. */
  declare readonly spec?: LevelObject;

  constructor(
    readonly world: World,
    /** The level object's id, or a negative one for what play adds. */
    readonly id: number,
  ) {
    this.motion = new Motion(this, world, id);
  }

  get x(): number {
    return this.motion.x;
  }
  set x(x: number) {
    this.motion.x = x;
    this.stopIdling();
  }

  get y(): number {
    return this.motion.y;
  }
  set y(y: number) {
    this.motion.y = y;
    this.stopIdling();
  }

  get width(): number {
    return this.motion.width;
  }
  set width(width: number) {
    this.motion.width = width;
  }

  get height(): number {
    return this.motion.height;
  }
  set height(height: number) {
    this.motion.height = height;
  }

  /** Where it was a tick ago. The view draws it between there and here. */
  get lastX(): number {
    return this.motion.lastX;
  }
  set lastX(lastX: number) {
    this.motion.lastX = lastX;
  }

  get lastY(): number {
    return this.motion.lastY;
  }
  set lastY(lastY: number) {
    this.motion.lastY = lastY;
  }

  get left(): number {
    return this.motion.x - this.motion.width / 2;
  }

  get right(): number {
    return this.motion.x + this.motion.width / 2;
  }

  get top(): number {
    return this.motion.y - this.motion.height;
  }

  get middleY(): number {
    return this.motion.y - this.motion.height / 2;
  }

  /** How much further from the players than usual it stays awake. */
  get reach(): number {
    return 0;
  }

  /** Whether a jump from it keeps its speed, and what stands on it must stay awake. */
  get isRide(): boolean {
    return false;
  }

  /** Whether a scope banks it. */
  get bankable(): boolean {
    return false;
  }

  /** Where a scope takes it to be. */
  get site(): Box {
    return this;
  }

  get origin(): number {
    return this.spec?.origin ?? this.id;
  }

  /** Whether a scope made it, by putting back something that had been taken out. */
  get isCopy(): boolean {
    return this.spec?.origin !== undefined;
  }

  /** The channel that it powers, if any. */
  get powers(): string {
    return '';
  }

  abstract step(): void;

  /** Puts itself on the list of each role that it plays. */
  abstract enlist(roles: Roles): void;

  /** Called once, as the world takes it in. */
  start(): void {
    this.machines?.start();
  }

  /** Whatever has this method can be struck by the hero. It answers by setting `hit.outcome`. */
  takeHit?(hit: Hit): void;

  /** Whatever has this method is something to shoot at. It says whether a shot of that kind bends toward it now. */
  attractsAim?(kind: HitKind): boolean;

  /** Called when a hero's pop has put it back as it was so many ticks ago. */
  afterRewind?(ticks: number, by: Hero): void;

  /** Called when a pop has undone its being used up, to return whatever that cost. */
  refund?(): void;

  /** Moves it at once, with nothing drawn in between. */
  placeAt(x: number, y: number): void {
    const { motion } = this;
    motion.x = motion.lastX = x;
    motion.y = motion.lastY = y;
    this.stopIdling();
  }

  overlaps(other: Box, margin = 0): boolean {
    return overlap(this.motion, other, margin);
  }

  announce(type: EventType, dx = 0, dy = 0): void {
    this.world.events.push({ type, source: this.id, x: this.x, y: this.middleY, dx, dy });
  }

  remove(): void {
    this.gone = true;
    this.world.registry.changed();
  }

  /** A class that adds a field must add it here too, or it does not compile. */
  save(): SavedState<Entity> {
    const { x, y, width, height, lastX, lastY } = this.motion;
    return { x, y, width, height, lastX, lastY, awake: this.awake, gone: this.gone };
  }

  /**
   * For a prop or a crate: says that its steps would do nothing before the clock reads this, so they can be skipped.
   * That ends early when it is moved or pushed, when a channel comes on, or when anything wakes, sleeps or is restored.
   */
  protected idleUntil(clock: number): void {
    this.motion.idleUntil = clock;
  }

  protected stopIdling(): void {
    this.motion.idleUntil = 0;
  }

  /** The reverse of `save`. A class overrides it if it has parts, or has things to work out afresh. */
  protected load(state: SavedState<Entity>): void {
    Object.assign(this, state);
  }

  snapshot(): EntitySnapshot {
    const { id, kind, origin } = this;
    return { id, kind, origin, state: this.save(), machines: this.machines?.snapshot() ?? [] };
  }

  restore({ state, machines }: EntitySnapshot): void {
    this.machines?.restore(machines);
    this.load(state);
  }
}
