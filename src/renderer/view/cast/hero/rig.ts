import type { Sprite } from '../../painter';
import { drawing, remember } from '../rig/bake';
import { add, origin, snap, stepped, turn, type Vec } from '../rig/geometry';
import { drawArm, drawHead, drawLegs, drawTrunk, type Eye, skull, spine } from './parts';

/** The hero's joints. Hip and ankles are placed from the middle of the feet, hands from the shoulder. */
export interface Joints {
  readonly hip: Vec;
  /** Of the trunk, forward from upright. */
  readonly lean: number;
  /** How far the head is from where the neck would put it. */
  readonly head: Vec;
  /** Of the face, downward. */
  readonly tilt: number;
  readonly eye: Eye;
  /** Of the aerial on the head, forward from upright. It lags behind every move. */
  readonly aerial: number;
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
  aerial: -20,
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
  /** Whether the trunk is upright enough to be swapped for another without leaving the hitbox. */
  readonly upright: boolean;
  readonly trunk: Sprite;
  readonly head: Sprite;
  /** These three are placed from the hip. */
  readonly face: Vec;
  readonly neck: Vec;
  readonly shoulder: Vec;
  readonly nearArm: Sprite;
  readonly farArm: Sprite;
  readonly hand: Vec;
  readonly grip: number;
}

const mostUprightLean = 35;

const legs = drawing(drawLegs);
const trunk = drawing(drawTrunk);
const head = drawing(drawHead);
const arm = drawing(drawArm);

/** Joints snap to steps, which keeps pixels from crawling between frames and lets frames share layers. */
export const frameOf = remember((joints: Joints): HeroFrame => {
  const hip = snap(joints.hip);
  const lean = stepped(joints.lean, 10);
  const tilt = stepped(joints.tilt, 15);
  const hand = snap(joints.nearHand);
  const face = snap(add(add(turn([0, -spine], lean), turn(skull, tilt)), joints.head));
  const near = [snap(joints.nearFoot), stepped(joints.nearToe, 15)] as const;
  const far = [snap(joints.farFoot), stepped(joints.farToe, 15)] as const;
  return {
    legs: legs(hip, ...near, ...far),
    hip,
    upright: Math.abs(lean) < mostUprightLean && hip[1] < -6,
    trunk: trunk(lean, stepped(joints.key, 0.25) % 1),
    head: head(tilt, joints.eye, stepped(joints.aerial, 20)),
    face,
    neck: snap(add(face, turn([-3, 5], tilt))),
    shoulder: snap(turn([-1, 2.5 - spine], lean)),
    nearArm: arm(hand, 'near'),
    farArm: arm(snap(joints.farHand), 'far'),
    hand,
    grip: joints.grip,
  };
});
