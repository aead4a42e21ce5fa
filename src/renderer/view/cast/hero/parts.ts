import type { GearState } from '#game/hero/gear-chart';
import { brass, cavity, ember, gold, iron, scarlet, shaded, silver, type Tones, white } from '../materials';
import { add, lerpVec, origin, polar, solveJoint, type Vec } from '../rig/geometry';
import type { Pen } from '../rig/pen';

export const spine = 7;
const legBone = 4.2;
const armBone = 3.4;

const [dark, middle, light] = brass;
const legend = { d: dark, m: middle, l: light, w: white, v: cavity, g: gold[2] };

const eyes = {
  open: 'gww www www gwg',
  shut: '... ... www ...',
  fierce: '... wg. www gww',
  wide: 'www w.w w.w www',
  out: '... w.w .w. w.w',
} as const;
export type Eye = keyof typeof eyes;

/** From the neck to the middle of the head. */
export const headOffset: Vec = [0, -6];

/** The origin is its middle. The dome is round, so only its details rotate, and its highlight stays on top. */
export function drawHead(pen: Pen, tilt: number, eye: Eye, antenna: number): void {
  pen.at(origin, tilt, () => {
    const tip = add([-1.5, -5], polar(antenna - 90, 3.5));
    pen.line([-1.5, -4], tip, light);
    pen.stamp(tip, { r: scarlet[1], p: scarlet[2] }, 'pr rr');
    pen.stamp(
      origin,
      legend,
      `...llllll...
       .llwwllllll.
       .lwllllllll.
       llllllllllll
       llllllmmmmmm
       mllllmmmmmmm
       mmmmmmmmmmmm
       mmmmmmmmmmml
       .dmmmmmmlll.
       ..dddddddd..`,
    );
    pen.clipped(() => pen.rod([1.6, 0], [6, 0], cavity, 3));
    pen.stamp([3.2, 0], legend, eyes[eye]);
    pen.stamp([-3.5, 1], legend, '.d. dwd .d.');
    pen.rod([-3, 5.4], [3, 5.6], scarlet, 1.6);
  });
}

/** The origin is the hip. `turns` is the rotation of the winding key on its back. */
export function drawTorso(pen: Pen, lean: number, turns: number): void {
  pen.at(origin, lean, () => {
    // The key is hidden when the hero lies on its back, or it would stick through the floor.
    if (lean > -60) {
      const spread = 2 * Math.abs(Math.cos(turns * Math.PI));
      pen.line([-6.5, -3.5], [-3, -3.5], silver[0]);
      for (const lobe of [-spread, spread]) pen.ball([-7.5, lobe - 3.5], silver, 1.5);
    }
    pen.ball([0, -3], middle, 4.3);
    pen.clipped(() => {
      pen.ball([0.8, -4], light, 3.4, 3);
      pen.box(dark, -5, 0, 10, 2);
    });
  });
}

function drawLeg(pen: Pen, hip: Vec, ankle: Vec, toe: number, plating: Tones, strut: Tones): void {
  const knee = solveJoint(hip, ankle, legBone, 1);
  pen.rod(hip, knee, strut, 1.3, 1.1);
  pen.rod(lerpVec(knee, ankle, 0.15), ankle, plating, 1.3, 1.8);
  pen.line(knee, ankle, plating[2]);
  pen.at(ankle, toe, () => pen.poly(plating, -2, -0.6, 2, -0.6, 3.4, 0.6, 3.4, 2, -2, 2));
}

/** The origin is the middle of the feet. */
export function drawLegs(pen: Pen, hip: Vec, near: Vec, nearToe: number, far: Vec, farToe: number): void {
  drawLeg(pen, add(hip, [1, 0]), far, farToe, shaded(brass), iron);
  pen.newPart();
  drawLeg(pen, add(hip, [-1, 0]), near, nearToe, brass, [iron[1], iron[2], silver[1]]);
}

/** The origin is the shoulder. */
export function drawArm(pen: Pen, hand: Vec, side: 'near' | 'far'): void {
  const elbow = solveJoint(origin, hand, armBone, -1);
  // The arm is dark already. Outlined, it would hide most of the torso.
  pen.noOutline(() => {
    pen.rod(origin, elbow, iron[0], 1.3);
    pen.rod(elbow, hand, iron[0], 1.3);
    pen.line(origin, elbow, iron[2]);
    pen.line(elbow, hand, iron[2]);
  });
  if (side === 'far') pen.ball(hand, brass, 1.7);
}

/** From the hand to the end of the barrel. */
export const barrel = 8;

const gunmetal: Tones = [iron[1], silver[0], silver[1]];

function blaster(casing: Tones, muzzle: Tones): (pen: Pen) => void {
  return (pen) => {
    pen.rod([0.5, 0], [2, 0], casing, 2.1);
    pen.box(casing, 2, -1.5, 4, 3);
    pen.box(muzzle, 5, -2, 2.2, 4);
  };
}

/** What the near hand holds in each state of Gear. The origin is the hand, and the weapon points ahead. */
export const weapons = {
  Holstered: (pen: Pen): void => {
    pen.poly(silver, 2, -1.2, 9, -1.2, 12, 0.8, 2, 1.2);
    pen.box(gold, 1, -2, 1.4, 4);
    pen.ball([-0.5, 0], brass, 1.8);
  },
  Ready: blaster(gunmetal, silver),
  Charging: blaster(gunmetal, gold),
  Charged: blaster(gold, [gold[2], white, white]),
  Overheated: blaster([cavity, ember[0], ember[1]], ember),
} as const satisfies Record<Exclude<GearState, 'Drawn'>, (pen: Pen) => void>;
export type Weapon = keyof typeof weapons;
