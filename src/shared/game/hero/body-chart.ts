import { Chart, type MachineView, otherwise, push, type State, unwind } from '#state';
import type { Hit } from '../combat/hit';
import { air } from './body/air';
import { block } from './body/block';
import { crawl } from './body/crawl';
import { crouch, lacksHeadroom } from './body/crouch';
import { dead } from './body/dead';
import { dive } from './body/dive';
import { dodge } from './body/dodge';
import { fall } from './body/fall';
import { fire } from './body/fire';
import { float } from './body/float';
import { ground } from './body/ground';
import { hurt, isFatal, isVulnerable, wound } from './body/hurt';
import { idle } from './body/idle';
import { jump, launch } from './body/jump';
import { parry } from './body/parry';
import { run } from './body/run';
import { skid } from './body/skid';
import { slash } from './body/slash';
import { slide } from './body/slide';
import { stroke } from './body/stroke';
import { swim } from './body/swim';
import { walk } from './body/walk';
import { wallSlide } from './body/wall-slide';
import type { Hero } from './hero';
import { type BodyData, type BodyTag, bodyDefaults, bodyTags } from './traits';

const states = {
  Ground: ground,
  Idle: idle,
  Walk: walk,
  Run: run,
  Skid: skid,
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

  Fire: fire,
  Slash: slash,
  Block: block,
  Parry: parry,
  Dodge: dodge,
  Hurt: hurt,
};

export type BodyState = keyof typeof states;

export interface BodyEvents {
  hit: Hit;
  /** Thrown upward at this speed. */
  launch: number;
  die: undefined;
  revive: undefined;
}

export type HeroState = State<Hero, BodyState, BodyEvents, BodyData, BodyTag>;

type BodyChart = Chart<Hero, BodyState, BodyEvents, BodyData, BodyTag>;

export const bodyChart: BodyChart = new Chart<Hero, BodyState, BodyEvents, BodyData, BodyTag>({
  name: 'Body',
  initial: 'Ground',
  // A move, Block, Parry, Hurt.
  maxDepth: 4,
  data: bodyDefaults,
  tags: bodyTags,
  states,
  on: {
    hit: [
      [isFatal, unwind('Dead', wound)],
      [isVulnerable, push('Hurt', wound)],
    ],
    launch: unwind('Fall', launch),
    die: unwind('Dead'),
    revive: [
      [lacksHeadroom, unwind('Crouch')],
      [otherwise, unwind('Ground')],
    ],
  },
});

/** The moves of a hero, or of an echo. */
export type BodyView = MachineView<Hero, BodyState, BodyData, BodyTag>;
