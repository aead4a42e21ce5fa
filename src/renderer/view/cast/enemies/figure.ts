import type { Sprite } from '../../painter';
import { drawing, remember } from '../rig/bake';
import { type Clip, type Posable, reelsOf } from '../rig/clip';
import { stepped } from '../rig/geometry';
import type { Pen } from '../rig/pen';

/** What a wind-up asks of the player: `guard` if the blow can be blocked, `evade` if not. */
export type Warning = 'guard' | 'evade';

interface Traits {
  /** The states that wind up for an attack. Each gets a mark over the enemy's head. */
  readonly warnings?: Readonly<Record<string, Warning>>;
  /** The states in which it draws a line of sight along its aim. */
  readonly sights?: readonly string[];
  /** Whether the angle given to `draw` follows its aim. Otherwise it is always 0. */
  readonly aims?: boolean;
}

/** Everything about how one kind of enemy looks. It is drawn facing right, about the middle of its feet. */
export interface Design<Pose> extends Traits {
  readonly rest: Pose;
  /** `angle` is in degrees below straight ahead. `phase` counts a boss's phases from 0. */
  readonly draw: (pen: Pen, pose: Pose, angle: number, phase: number) => void;
  /** One for each innermost state of its chart, under the state's name. */
  readonly clips: Readonly<Record<string, Clip<Pose>>>;
}

export interface EnemyFigure extends Traits {
  readonly states: readonly string[];
  /** A clip that plays once is fitted to `duration`, the length of the state's timer. */
  sprite(state: string, ticks: number, duration?: number, angle?: number, phase?: number): Sprite | undefined;
}

const degreesPerStep = 15;

export function enemyFigure<Pose extends Posable<Pose>>({
  rest,
  draw,
  clips,
  ...traits
}: Design<Pose>): EnemyFigure {
  const reels = reelsOf(clips, rest);
  const frames = remember((pose: Pose) =>
    drawing((pen, angle: number, phase: number) => draw(pen, pose, angle, phase)),
  );
  return {
    ...traits,
    states: [...reels.keys()],
    sprite(state, ticks, duration, angle = 0, phase = 0) {
      const reel = reels.get(state);
      return reel && frames(reel.at(ticks, duration))(stepped(angle, degreesPerStep), phase);
    },
  };
}
