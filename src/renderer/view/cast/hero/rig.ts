import type { Sprite } from '../../painter';
import { cachedSprite, memoize } from '../rig/bake';
import { add, origin, rotate, roundTo, snap, type Vec } from '../rig/geometry';
import { drawArm, drawHead, drawLegs, drawTorso, type Eye, headOffset, spine } from './parts';

/** The hero's joints. Hip and ankles are placed from the middle of the feet, hands from the shoulder. */
export interface Joints {
  readonly hip: Vec;
  /** The torso's forward lean, in degrees. */
  readonly lean: number;
  /** How far the head is from where the neck would put it. */
  readonly head: Vec;
  /** The face's downward tilt, in degrees. */
  readonly tilt: number;
  readonly eye: Eye;
  /** The antenna's forward tilt, in degrees. Clips make it lag behind the body. */
  readonly antenna: number;
  /** Half turns of the winding key. */
  readonly key: number;
  readonly nearFoot: Vec;
  readonly nearToe: number;
  readonly farFoot: Vec;
  readonly farToe: number;
  readonly nearHand: Vec;
  readonly farHand: Vec;
  /** Where the weapon points. */
  readonly grip: number;
}

export const standing: Joints = {
  hip: [0, -10],
  lean: 0,
  head: origin,
  tilt: 0,
  eye: 'open',
  antenna: -20,
  key: 0,
  nearFoot: [-3, -2],
  nearToe: 0,
  farFoot: [3, -2],
  farToe: 0,
  nearHand: [5, 5],
  farHand: [-5, 5],
  grip: 15,
};

/** A pose in layers, so that one pose's upper body can ride on another's legs. */
export interface HeroFrame {
  readonly legs: Sprite;
  readonly hip: Vec;
  /** Whether the torso is upright enough to be swapped for another without leaving the hitbox. */
  readonly upright: boolean;
  readonly torso: Sprite;
  readonly head: Sprite;
  /** These three are placed from the hip. */
  readonly face: Vec;
  readonly neck: Vec;
  readonly shoulder: Vec;
  readonly nearArm: Sprite;
  readonly farArm: Sprite;
  /** Both hands are placed from the shoulder. */
  readonly hand: Vec;
  readonly farHand: Vec;
  readonly grip: number;
}

const maxUprightLean = 35;

const legs = cachedSprite(drawLegs);
const torso = cachedSprite(drawTorso);
const head = cachedSprite(drawHead);
const arm = cachedSprite(drawArm);

/** Joints snap to steps, which keeps pixels from crawling between frames and lets frames share layers. */
export const frameOf = memoize((joints: Joints): HeroFrame => {
  const hip = snap(joints.hip);
  const lean = roundTo(joints.lean, 10);
  const tilt = roundTo(joints.tilt, 15);
  const hand = snap(joints.nearHand);
  const face = snap(add(add(rotate([0, -spine], lean), rotate(headOffset, tilt)), joints.head));
  const near = [snap(joints.nearFoot), roundTo(joints.nearToe, 15)] as const;
  const far = [snap(joints.farFoot), roundTo(joints.farToe, 15)] as const;
  return {
    legs: legs(hip, ...near, ...far),
    hip,
    upright: Math.abs(lean) < maxUprightLean && hip[1] < -6,
    torso: torso(lean, roundTo(joints.key, 0.25) % 1),
    head: head(tilt, joints.eye, roundTo(joints.antenna, 20)),
    face,
    neck: snap(add(face, rotate([-3, 5], tilt))),
    shoulder: snap(rotate([-1, 2.5 - spine], lean)),
    nearArm: arm(hand, 'near'),
    farArm: arm(snap(joints.farHand), 'far'),
    hand,
    farHand: snap(joints.farHand),
    grip: joints.grip,
  };
});
