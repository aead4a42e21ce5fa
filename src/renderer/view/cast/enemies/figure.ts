import type { Enemy } from '#game/enemies/enemy';
import type { AnyEnemyChart, LeafName } from '#game/enemies/traits';
import type { StateName } from '#state';
import type { Sprite } from '../../painter';
import type { DrawContext } from '../draw-context';
import { drawing, remember } from '../rig/bake';
import { type Clip, type Posable, type Reel, reelsOf } from '../rig/clip';
import { pitchOf, stepped } from '../rig/geometry';
import type { Pen } from '../rig/pen';

/** A table in which any of a chart's states may have an entry. A state with none takes its parent's. */
export type ByState<Of extends AnyEnemyChart, Value> = Readonly<Partial<Record<StateName<Of>, Value>>>;

/** Everything about how one kind of enemy looks. It is drawn facing right, about the middle of its feet. */
interface Design<Pose, Of extends AnyEnemyChart> {
  readonly rest: Pose;
  /** `angle` is in degrees below straight ahead. `phase` counts a boss's phases from 0. */
  readonly draw: (pen: Pen, pose: Pose, angle: number, phase: number) => void;
  /** One for each innermost state of its chart, under the state's name. */
  readonly clips: Readonly<Record<LeafName<Of>, Clip<Pose>>>;
  /** The states in which it draws a line of sight along its aim. */
  readonly sights?: ByState<Of, true>;
  /** Whether the angle given to `draw` follows its aim. Otherwise it is always 0. */
  readonly aims?: boolean;
}

export interface EnemyFigure<Name extends string = string> {
  readonly sights: Readonly<Partial<Record<string, true>>>;
  /** A clip that plays once is fitted to `duration`, the length of the state's timer. */
  sprite(state: Name, ticks: number, duration?: number, angle?: number, phase?: number): Sprite;
  /** How an enemy looks now, or would `ticks` into its state. */
  pictureOf(enemy: Enemy, ticks?: number): Sprite;
  /** Anything more that it draws: behind itself, and over every figure. */
  behind?(enemy: Enemy, context: DrawContext): void;
  inFront?(enemy: Enemy, context: DrawContext): void;
}

const degreesPerStep = 15;
/** What stands in for the timer of a state that has none. */
const usualTicks = 60;

/** `Of` is the type of the enemy's chart, so a clip that is missing or misspelt does not compile. */
export function enemyFigure<Pose extends Posable<Pose>, Of extends AnyEnemyChart>({
  rest,
  draw,
  clips,
  sights,
  aims,
}: Design<Pose, Of>): EnemyFigure<LeafName<Of>> {
  const reels = reelsOf<Pose>(clips, rest);
  const frames = remember((pose: Pose) =>
    drawing((pen, angle: number, phase: number) => draw(pen, pose, angle, phase)),
  );
  const sprite = (state: string, ticks: number, duration?: number, angle = 0, phase = 0): Sprite =>
    frames((reels.get(state) as Reel<Pose>).at(ticks, duration))(stepped(angle, degreesPerStep), phase);
  return {
    sights: sights ?? {},
    sprite,
    pictureOf: ({ brain, aimX, aimY }, ticks = brain.ticks) =>
      sprite(brain.top.name, ticks, brain.duration, aims ? pitchOf(aimX, aimY) : 0, brain.bottom.data.phase),
  };
}

/** From 0 to 1 through the state on top. */
export function progressOf({ brain }: Enemy): number {
  return Math.min(1, brain.elapsed / (brain.duration ?? usualTicks));
}
