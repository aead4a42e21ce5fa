import { Chart, type MachineView, otherwise, push, type State, unwind } from '#state';
import type { Hit } from '../combat/hit';
import type { Hero } from './hero';
import { air } from './moves/air';
import { block } from './moves/block';
import { crawl } from './moves/crawl';
import { crouch, lacksHeadroom } from './moves/crouch';
import { dead } from './moves/dead';
import { dive } from './moves/dive';
import { dodge } from './moves/dodge';
import { fall } from './moves/fall';
import { fire } from './moves/fire';
import { float } from './moves/float';
import { ground } from './moves/ground';
import { hurt, isFatal, isVulnerable, wound } from './moves/hurt';
import { idle } from './moves/idle';
import { jump, launch } from './moves/jump';
import { parry } from './moves/parry';
import { canBeRescued, rescued } from './moves/rescued';
import { run } from './moves/run';
import { shove } from './moves/shove';
import { skid } from './moves/skid';
import { slash } from './moves/slash';
import { slide } from './moves/slide';
import { stroke } from './moves/stroke';
import { swim } from './moves/swim';
import { walk } from './moves/walk';
import { wallSlide } from './moves/wall-slide';
import { type MoveData, type MoveTag, moveDefaults, moveTags } from './traits';

const states = {
  Ground: ground,
  Idle: idle,
  Walk: walk,
  Run: run,
  Skid: skid,
  Shove: shove,
  Crouch: crouch,
  Crawl: crawl,
  Slide: slide,

  Air: air,
  Jump: jump,
  Fall: fall,
  WallSlide: wallSlide,
  Dive: dive,

  Swim: swim,
  Float: float,
  Stroke: stroke,

  Dead: dead,
  Rescued: rescued,

  Fire: fire,
  Slash: slash,
  Block: block,
  Parry: parry,
  Dodge: dodge,
  Hurt: hurt,
};

export type MoveState = keyof typeof states;

export interface MoveEvents {
  hit: Hit;
  /** Thrown upward at this speed. */
  launch: number;
  die: undefined;
  revive: undefined;
}

export type HeroState = State<Hero, MoveState, MoveEvents, MoveData, MoveTag>;

type MovesChart = Chart<Hero, MoveState, MoveEvents, MoveData, MoveTag>;

export const movesChart: MovesChart = new Chart<Hero, MoveState, MoveEvents, MoveData, MoveTag>({
  name: 'Moves',
  initial: 'Ground',
  // A move, Block, Parry, Hurt.
  maxDepth: 4,
  data: moveDefaults,
  tags: moveTags,
  states,
  on: {
    hit: [
      [isFatal, unwind('Dead', wound)],
      [isVulnerable, push('Hurt', wound)],
    ],
    launch: unwind('Fall', launch),
    die: [
      [canBeRescued, unwind('Rescued')],
      [otherwise, unwind('Dead')],
    ],
    revive: [
      [lacksHeadroom, unwind('Crouch')],
      [otherwise, unwind('Ground')],
    ],
  },
});

/** The moves of a hero, or of an echo. */
export type MovesView = MachineView<Hero, MoveState, MoveData, MoveTag>;
