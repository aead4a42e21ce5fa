/** What the four keepers' drawings share. Each faces right, with its origin between its feet. */
import { clamp } from '#game/maths';
import { cavity, gold, silver, type Tones, white } from '../materials';
import { solveJoint, type Vec, wave } from '../rig/geometry';
import type { Pen } from '../rig/pen';

export interface KeeperPose {
  /** From 0, still as a statue, to 1, straining to go on. */
  readonly stir: number;
  /** How much of the gesture is done, from 0 to 1. */
  readonly gesture: number;
  /** Goes from 0 to 1 and round again, for whatever trembles, blinks or steams. */
  readonly turns: number;
}

const eyes = {
  drowsy: '... ... vvv wvw',
  open: 'www wvv wvv www',
  wide: 'www wvw wvw www',
  shut: '... ... vvv ...',
  glad: '... .v. v.v ...',
} as const;
export type Eyes = keyof typeof eyes;

export interface KeeperFigure {
  /** Its origin is its middle. It is also the keeper's portrait. */
  head(pen: Pen, eyes: Eyes): void;
  /** Standing at ease, with no head or arms. */
  body(pen: Pen): void;
  /** Where the head and the near arm join that body. */
  readonly neck: Vec;
  readonly shoulder: Vec;
  readonly sleeve: Tones;
  /** The whole figure at its post, with its things. */
  atWork(pen: Pen, pose: KeeperPose): void;
}

export const china: Tones = [0xa89aa0, 0xf2ebe0, white];
export const tea: Tones = [0x8a3c14, 0xd9822b, 0xffd08a];
export const timber: Tones = [0x3d2216, 0x7a4524, 0xb5783e];

/** How far `gesture` is through its part from `from` to `to`, eased at both ends. */
export function during(gesture: number, from: number, to: number): number {
  const share = clamp((gesture - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** From -1 to 1: the shake of someone who has held a pose for too long. */
export function tremor({ stir, gesture, turns }: KeeperPose): number {
  return gesture > 0 ? 0 : stir * wave(2 * turns);
}

export function eyesOf({ stir, gesture, turns }: KeeperPose): Eyes {
  if (gesture > 0.7) return 'glad';
  if (gesture > 0 || stir === 1) return 'wide';
  if (stir === 0) return 'drowsy';
  return turns > 0.8 ? 'shut' : 'open';
}

export function drawEye(pen: Pen, place: Vec, look: Eyes): void {
  pen.stamp(place, { w: white, v: cavity }, eyes[look]);
}

/** `bone` is the length of each half of the arm. */
export function drawArm(pen: Pen, shoulder: Vec, hand: Vec, sleeve: Tones, bone = 9, girth = 2.4): void {
  const elbow = solveJoint(shoulder, hand, bone, -1);
  pen.newPart();
  pen.rod(shoulder, elbow, sleeve, girth, girth * 0.8);
  pen.rod(elbow, hand, sleeve, girth * 0.8, girth * 0.7);
  pen.ball(hand, china, Math.max(2, girth));
}

/** A cup that stands on `place`. */
export function drawCup(pen: Pen, [x, y]: Vec, isFull: boolean): void {
  pen.newPart();
  pen.stamp(
    [x + 1, y - 3],
    { w: china[1], d: china[0], g: gold[1], t: isFull ? tea[1] : china[0] },
    'wtttttw.. wwwwwwwww wgggggw.w wwwwwwwww .wwwwd... ddddddd..',
  );
}

/** Wisps that rise from `place`. */
export function drawSteam(pen: Pen, [x, y]: Vec, turns: number, height = 10): void {
  pen.noOutline(() => {
    for (let rise = 2; rise < height; rise++) {
      if ((rise + 8 - Math.floor(turns * 8)) % 4 !== 0)
        pen.dot([x + 1.6 * wave(rise / 8 - turns), y - rise], silver[rise > height / 2 ? 1 : 2]);
    }
  });
}

/** A web in the angle between three points. It is shaken off as soon as the keeper stirs. */
export function drawCobweb(pen: Pen, { stir }: KeeperPose, corner: Vec, one: Vec, other: Vec): void {
  if (stir > 0) return;
  const along = ([x, y]: Vec, share: number): Vec => [
    corner[0] + (x - corner[0]) * share,
    corner[1] + (y - corner[1]) * share,
  ];
  const middle = along([(one[0] + other[0]) / 2, (one[1] + other[1]) / 2], 0.8);
  pen.noOutline(() => {
    pen.line(corner, middle, silver[0]);
    for (const share of [0.4, 0.7, 1])
      for (const end of [one, other]) pen.line(along(end, share), along(middle, share), silver[0]);
  });
}
