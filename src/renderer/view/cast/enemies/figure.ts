import type { Enemy } from '#game/enemies/enemy';
import type { AnyEnemyChart, LeafName } from '#game/enemies/traits';
import type { StateName } from '#state';
import type { Sprite } from '../../painter';
import type { DrawContext } from '../draw-context';
import { cachedSprite, memoize } from '../rig/bake';
import { type BakedClip, bakeClips, type Clip, type Posable } from '../rig/clip';
import { pitchOf, roundTo } from '../rig/geometry';
import type { Pen } from '../rig/pen';

/** A table in which any of a chart's states may have an entry. A state with none takes its parent's. */
export type ByState<Of extends AnyEnemyChart, Value> = Readonly<Partial<Record<StateName<Of>, Value>>>;

/** How one kind of enemy looks. It is drawn facing right, with its origin at the middle of its feet. */
interface FigureDefinition<Pose, Of extends AnyEnemyChart> {
  readonly rest: Pose;
  /** `angle` is in degrees below straight ahead. `phase` counts a boss's phases from 0. */
  readonly draw: (pen: Pen, pose: Pose, angle: number, phase: number) => void;
  /** One for each innermost state of its chart, under the state's name. */
  readonly clips: Readonly<Record<LeafName<Of>, Clip<Pose>>>;
  /** The states in which it shows a dotted line along its aim. */
  readonly aimLines?: ByState<Of, true>;
  /** Whether the angle given to `draw` follows its aim. Otherwise it is always 0. */
  readonly aims?: boolean;
}

export interface EnemyFigure<Name extends string = string> {
  readonly aimLines: Readonly<Partial<Record<string, true>>>;
  /** How far above its feet it reaches at rest, crest and all. */
  restHeight(): number;
  /** A clip that plays once is fitted to `duration`, the length of the state's timer. */
  sprite(state: Name, ticks: number, duration?: number, angle?: number, phase?: number): Sprite;
  /** How an enemy looks now, or would `ticks` into its state. */
  spriteOf(enemy: Enemy, ticks?: number): Sprite;
  /** Optional extras, drawn behind it and over every character. */
  behind?(enemy: Enemy, context: DrawContext): void;
  inFront?(enemy: Enemy, context: DrawContext): void;
}

const degreesPerStep = 15;
/** The duration assumed for a state that has no timer. */
const defaultDuration = 60;

/** `Of` is the type of the enemy's chart, so a clip that is missing or misspelt does not compile. */
export function enemyFigure<Pose extends Posable<Pose>, Of extends AnyEnemyChart>({
  rest,
  draw,
  clips,
  aimLines,
  aims,
}: FigureDefinition<Pose, Of>): EnemyFigure<LeafName<Of>> {
  const bakedClips = bakeClips<Pose>(clips, rest);
  const frames = memoize((pose: Pose) =>
    cachedSprite((pen, angle: number, phase: number) => draw(pen, pose, angle, phase)),
  );
  const sprite = (state: string, ticks: number, duration?: number, angle = 0, phase = 0): Sprite =>
    frames((bakedClips.get(state) as BakedClip<Pose>).at(ticks, duration))(
      roundTo(angle, degreesPerStep),
      phase,
    );
  return {
    aimLines: aimLines ?? {},
    restHeight: () => frames(rest)(0, 0).originY,
    sprite,
    spriteOf: ({ brain, aimX, aimY }, ticks = brain.ticks) =>
      sprite(brain.top.name, ticks, brain.duration, aims ? pitchOf(aimX, aimY) : 0, brain.bottom.data.phase),
  };
}

/** How far the top state is through its timer, from 0 to 1. */
export function progressOf({ brain }: Enemy): number {
  return Math.min(1, brain.elapsed / (brain.duration ?? defaultDuration));
}
