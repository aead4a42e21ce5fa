import { bodyChart } from '#game/hero/body-chart';
import type { Echo } from '#game/hero/echoes';
import { tuning } from '#game/tuning';
import { pitchOf } from '../rig/geometry';
import { reelOf } from './figure';
import type { HeroPose } from './pose';
import { upperClips } from './upper-clips';

/** A hero at one moment, alive or as an echo holds it. */
export interface Moment {
  readonly hero: Pick<Echo['hero'], 'x' | 'y' | 'vx' | 'vy' | 'facing' | 'aimX' | 'aimY' | 'height'>;
  /** The direction held. */
  readonly direction: number;
  /** The bottom and top frames of the Body stack. With nothing pushed they are the same. */
  readonly base: string;
  readonly baseTicks: number;
  readonly top: string;
  readonly topTicks: number;
  readonly gear: string;
}

/** Moves that look different by the way they go. */
const variants: Readonly<Record<string, (moment: Moment) => string>> = {
  Dodge: ({ hero }) => (hero.vx * hero.facing > 0 ? 'roll' : 'Dodge'),
  Stroke({ hero }) {
    const pitch = pitchOf(hero.vx, hero.vy);
    return pitch < -30 ? 'strokeUp' : pitch > 30 ? 'strokeDown' : 'Stroke';
  },
  // Aiming at the wall, the hero cannot also lean back on it.
  WallSlide: ({ hero, direction }) => (hero.facing === direction ? 'Fall' : 'WallSlide'),
};

/** Pushed moves that plant their own feet on a floor, and leave the legs alone anywhere else. */
const footwork = ['Slash', 'Parry'];
const strides = ['Walk', 'Run', 'Crawl'];
/** Below this speed the hero is standing, whatever the suspended state was doing. */
const standstill = 8;

function posesOnlyUpperBody({ hero, base, top }: Moment): boolean {
  if (top === base) return false;
  if (top in upperClips || hero.height < tuning.height) return true;
  return footwork.includes(top) && !bodyChart.state('Ground').contains(bodyChart.state(base));
}

/** Fits a clip that plays once to its state's timer. */
function retimed(state: string, clip: string, ticks: number): number {
  const reel = reelOf(clip);
  const timer = bodyChart.state(state).definition.after?.[0];
  return timer && !reel.loops ? Math.floor((ticks * reel.ticks) / timer) : ticks;
}

export function poseAt(moment: Moment): HeroPose {
  const { hero, base, top, gear } = moment;
  const layered = posesOnlyUpperBody(moment);
  const state = layered ? base : top;
  const clip = variants[state]?.(moment) ?? state;
  const ticks = retimed(state, clip, state === base ? moment.baseTicks : moment.topTicks);
  const striding = strides.includes(clip);
  return {
    x: hero.x,
    y: hero.y,
    facing: hero.facing,
    clip:
      layered && striding && Math.abs(hero.vx) < standstill ? (clip === 'Crawl' ? 'Crouch' : 'Idle') : clip,
    // Backing away while aiming, the legs run in reverse.
    ticks: striding && hero.vx * hero.facing < -standstill ? -ticks : ticks,
    upper: layered ? top : '',
    upperTicks: layered ? moment.topTicks : 0,
    aim: Math.round(pitchOf(hero.aimX, hero.aimY)),
    gear,
  };
}
