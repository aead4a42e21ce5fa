import type { Echo } from '#game/hero/echoes';
import { movesChart } from '#game/hero/moves-chart';
import { tuning } from '#game/tuning';
import { pitchOf } from '../rig/geometry';
import type { StateWithClip } from './clips';
import { bakedClipOf } from './figure';
import type { Weapon } from './parts';
import type { HeroPose } from './pose';
import type { ShownState } from './shown';
import { upperClips } from './upper-clips';
import type { Variant } from './variant-clips';

/** What a pose is chosen from, for both a live hero and an echo. */
export interface PoseSource {
  readonly hero: Pick<Echo['hero'], 'x' | 'y' | 'vx' | 'vy' | 'facing' | 'aimX' | 'aimY' | 'height'>;
  /** The direction held. */
  readonly direction: number;
  /** The bottom and top frames of the stack. With nothing pushed they have the same clip. */
  readonly bottom: ShownState;
  readonly top: ShownState;
  readonly weapon: Weapon;
}

type ClipName = StateWithClip | Variant;

/** Moves whose clip depends on their direction. */
const variants: Readonly<Partial<Record<StateWithClip, (source: PoseSource) => ClipName>>> = {
  Dodge: ({ hero }) => (hero.vx * hero.facing > 0 ? 'roll' : 'Dodge'),
  Stroke({ hero }) {
    const pitch = pitchOf(hero.vx, hero.vy);
    return pitch < -30 ? 'strokeUp' : pitch > 30 ? 'strokeDown' : 'Stroke';
  },
  // Aiming at the wall, the hero cannot also lean back on it.
  WallSlide: ({ hero, direction }) => (hero.facing === direction ? 'Fall' : 'WallSlide'),
};

/** Pushed moves that pose the whole body on the ground, and only the upper body anywhere else. */
const wholeBodyOnGround: readonly ClipName[] = ['Slash', 'Parry'];
/** The clips in which the legs stride, each with the clip of standing still at that height. */
const strides: Readonly<Partial<Record<ClipName, ClipName>>> = { Walk: 'Idle', Run: 'Idle', Crawl: 'Crouch' };
/** Below this speed the hero is standing, whatever the suspended state was doing. */
const standstill = 8;

function posesOnlyUpperBody({ hero, bottom, top }: PoseSource): boolean {
  if (top.clip === bottom.clip) return false;
  if (top.clip in upperClips || hero.height < tuning.height) return true;
  return (
    wholeBodyOnGround.includes(top.clip) &&
    !movesChart.state('Ground').contains(movesChart.state(bottom.clip))
  );
}

/** Fits a clip that plays once to its state's timer. */
function retimed(state: ShownState, clip: ClipName): number {
  const baked = bakedClipOf(clip);
  const timer = movesChart.state(state.clip).definition.after?.[0];
  return timer && !baked.loops ? Math.floor((state.ticks * baked.ticks) / timer) : state.ticks;
}

export function poseAt(source: PoseSource): HeroPose {
  const { hero, bottom, top, weapon } = source;
  const layered = posesOnlyUpperBody(source);
  const state = layered || top.clip === bottom.clip ? bottom : top;
  const clip = variants[state.clip]?.(source) ?? state.clip;
  const ticks = retimed(state, clip);
  const still = strides[clip];
  return {
    x: hero.x,
    y: hero.y,
    facing: hero.facing,
    clip: still && layered && Math.abs(hero.vx) < standstill ? still : clip,
    // Backing away while aiming, the legs run in reverse.
    ticks: still && hero.vx * hero.facing < -standstill ? -ticks : ticks,
    upper: layered ? top.clip : '',
    upperTicks: layered ? top.ticks : 0,
    aim: Math.round(pitchOf(hero.aimX, hero.aimY)),
    // The finisher is a Slash even with the blaster drawn.
    gear: top.clip === 'Slash' ? 'Holstered' : weapon,
  };
}
