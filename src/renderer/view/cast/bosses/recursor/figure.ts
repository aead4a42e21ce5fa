import type { recursorChart } from '#game/enemies/bosses/recursor/chart';
import { enemyFigure } from '../../enemies/figure';
import { type Clip, loop, once } from '../../rig/clip';
import { drawRecursor, type RecursorPose } from './body';

type Change = Partial<RecursorPose>;

// biome-ignore format: a pose reads best on one line.
const poses = {
  rest: { hip: [0, -21], lean: 2, nod: 0, front: [7, 0], back: [-7, 0], hand: [3, 12], gun: [-5, 12], blade: 28, charge: 0, arc: [0, 0], smear: 0, scarf: 168, ripple: 0, mood: 'calm' },
  kneeling: { hip: [-3, -9], lean: 22, nod: 30, front: [8, 0], back: [-14, 0], hand: [12, -6], gun: [2, 13], blade: 86, scarf: 160, mood: 'dazed' },
  flitting: { hip: [0, -23], lean: -18, nod: 10, front: [10, -8], back: [2, -3], hand: [-9, 7], gun: [8, 6], blade: 150, scarf: 190 },
  floating: { hip: [0, -22], lean: -4, nod: 8, front: [4, -7], back: [-2, -2], hand: [-11, 8], gun: [9, 9], blade: 115, scarf: 205 },
  exalted: { hip: [0, -23], lean: -22, nod: -40, hand: [-13, -4], gun: [9, -11], blade: -150, scarf: 225, mood: 'angry' },
  lunge: { hip: [-5, -12], lean: 42, nod: 0, front: [11, 0], back: [-17, 0], hand: [-7, 5], gun: [-11, -4], blade: 0, scarf: 205, mood: 'angry' },
  beam: { hip: [-3, -12], lean: 8, nod: 6, front: [11, 0], back: [-15, 0], hand: [-10, 6], gun: [14, 2], blade: 170, charge: 4, scarf: 185, mood: 'deadly' },
  plunge: { hip: [-3, -25], lean: 30, nod: 35, front: [3, -14], back: [-9, -13], hand: [2, 9], gun: [-11, -7], blade: 90, scarf: 255, mood: 'deadly' },
} as const satisfies Record<string, Change>;

/** Holds a pose while the scarf goes on rippling. */
function holding(pose: Change, ticks = 40): Clip<RecursorPose> {
  return loop<RecursorPose>([ticks / 2, pose], [ticks / 2 - 1, { ripple: 0.5 }], [1, { ripple: 1 }]);
}

const banking = (pose: Change): Clip<RecursorPose> =>
  once<RecursorPose>(
    [8, poses.flitting],
    [5, { ripple: 0.8 }],
    [10, { ...pose, ripple: 1.2 }],
    [1, { ripple: 2 }],
  );

// biome-ignore format: a key reads best on one line.
const rising = (from: Change, to: Change): Clip<RecursorPose> => once<RecursorPose>([12, from], [14, { nod: 0, mood: 'calm', ripple: 0.5 }], [2, { ...to, lean: 24, nod: 25, ripple: 1.2 }], [14, poses.exalted], [14, { ripple: 2.7 }], [8, { ripple: 4.2 }], [2, { ...poses.rest, ...to, ripple: 5 }]);

// biome-ignore format: a key reads best on one line.
const cutting = (arc: RecursorPose['arc'], hand: RecursorPose['hand'], blade: number): Clip<RecursorPose> => once<RecursorPose>([3, { hip: [4, -16], lean: 28, front: [17, 0], back: [-12, 0], hand: [14, 3], gun: [-12, 2], blade: 5, arc, smear: 13, scarf: 185, mood: 'angry' }], [3, { hand, blade, smear: 5, ripple: 0.3 }], [2, { smear: 0, ripple: 0.6 }]);

const recalling = holding(
  { nod: 22, front: [3, 0], back: [-3, 0], hand: [9, 5], blade: -90, scarf: 200 },
  20,
);
const spilling = holding({ ...poses.floating, ...poses.exalted, nod: -15, mood: 'deadly' }, 24);
const open = holding({ ...poses.kneeling, lean: -24, nod: -40, hand: [-8, 11], gun: [8, 10], blade: 165 });

/** A tall, white double of the hero, with a blade in one hand and a blaster in the other. */
// biome-ignore format: a key reads best on one line.
export const recursorFigure = enemyFigure<RecursorPose, typeof recursorChart>({
  rest: poses.rest,
  draw: drawRecursor,
  clips: {
    Asleep: holding(poses.kneeling, 120),
    Entering: holding(poses.flitting, 16),
    Receding: rising({ ...poses.floating, lean: 40, nod: 40, mood: 'dazed' }, poses.floating),
    Regressing: holding(poses.floating),
    Ask: holding({ ...poses.floating, lean: 38, nod: 45, hand: [-12, 2], gun: [9, -5], blade: 170, scarf: 235 }),
    Recoil: holding({ ...poses.floating, lean: -35, nod: -50, hand: [-13, -4], gun: [9, -11], mood: 'dazed' }, 12),
    Waking: rising(poses.kneeling, poses.rest),
    Deepening: rising(poses.kneeling, poses.rest),
    Ascending: rising({ ...poses.floating, lean: 40, nod: 40, mood: 'dazed' }, poses.floating),
    Mirroring: holding({}),
    Stacking: holding({ hip: [0, -19], lean: 12, front: [10, 0], back: [-10, 0] }, 24),
    Close: loop([5, { hip: [0, -18], lean: 38, front: [14, -1], back: [-15, -7], hand: [-10, 5], gun: [-9, 2], blade: 172, scarf: 186 }], [5, { hip: [0, -20], front: [0, 0], back: [-2, -9], ripple: 0.25 }], [5, { hip: [0, -18], front: [-15, -7], back: [14, -1], ripple: 0.5 }], [4, { hip: [0, -20], front: [-2, -9], back: [0, 0], ripple: 0.75 }], [1, { front: [14, -1], back: [-15, -7], ripple: 1 }]),
    Raise: once([6, { hip: [0, -19], hand: [8, -2], blade: -50, mood: 'angry' }], [14, { hip: [-3, -20], lean: -12, front: [10, 0], back: [-11, 0], hand: [-9, -9], gun: [9, 6], blade: -140, ripple: 0.4 }], [4, { lean: -22, front: [10, -6], hand: [-12, -6], blade: -165, ripple: 1 }]),
    Cut: cutting([-105, 38], [9, 10], 35),
    Draw: once([6, { hip: [3, -16], lean: 28, front: [15, 0], back: [-12, 0], hand: [8, 10], blade: 35, mood: 'angry' }], [12, { hip: [-2, -14], lean: 34, hand: [-10, 7], gun: [8, 6], blade: 165, ripple: 0.4 }], [4, { hip: [-4, -13], hand: [-13, 3], blade: 185, ripple: 1 }]),
    Backcut: cutting([40, -85], [8, -11], -75),
    Recover: once([16, { hip: [3, -17], lean: 20, front: [15, 0], back: [-12, 0], hand: [8, -10], blade: -80 }], [10, { lean: 10, hand: [9, 2], blade: -20, ripple: 0.6 }], [2, { ...poses.rest, ripple: 1 }]),
    Withdraw: holding(poses.flitting, 16),
    Aim: once([20, { lean: -4, front: [10, 0], back: [-9, 0], hand: [-7, 10], gun: [14, 4], blade: 150, charge: 1, mood: 'angry' }], [2, { charge: 5, ripple: 1 }]),
    Shoot: once([5, { hip: [-3, -20], lean: -16, front: [10, 0], back: [-9, 0], hand: [-7, 10], gun: [11, -3], blade: 150, scarf: 150 }], [2, { hip: [0, -21], lean: -4, gun: [14, 4] }]),
    BankLunge: banking(poses.lunge),
    BankBeam: banking(poses.beam),
    BankPlunge: banking(poses.plunge),
    Recall: recalling, RecallLunge: recalling, RecallBeam: recalling, RecallPlunge: recalling,
    Lunge: holding({ hip: [0, -15], lean: 60, front: [13, -2], back: [-21, -4], hand: [13, 5], gun: [-13, -3], blade: 0, scarf: 182, mood: 'angry' }, 10),
    Beam: holding({ ...poses.beam, hip: [-6, -12], lean: 0, charge: 7 }, 10),
    Plunge: holding({ ...poses.plunge, hand: [1, 13], scarf: 272 }, 10),
    Land: once([12, { ...poses.kneeling, lean: 45, hand: [9, -10], scarf: 230, mood: 'deadly' }], [8, { scarf: 175, ripple: 0.7, mood: 'calm' }], [2, { ...poses.rest, ripple: 1 }]),
    Spent: holding({ hip: [-3, -17], lean: 48, nod: 30, hand: [4, 12], gun: [0, 13], blade: 20, scarf: 172, mood: 'dazed' }),
    Broken: holding(poses.kneeling),
    Overflowing: holding(poses.floating),
    Cascade: spilling,
    Crossfire: spilling,
    Gather: once([20, { ...poses.floating, gun: [13, 4], charge: 1, mood: 'angry' }], [2, { charge: 6, ripple: 1 }]),
    Scatter: once([6, { ...poses.floating, lean: -20, gun: [11, -3] }], [2, { lean: -4, gun: [13, 4] }]),
    Descend: holding({ ...poses.floating, lean: 30, nod: 35, hand: [0, 13], gun: [3, 13], scarf: 240, mood: 'dazed' }),
    Whole: open,
    Cracking: open,
    Mend: holding({ ...poses.floating, ...poses.exalted }, 20),
    Dying: holding({ ...poses.floating, ...poses.exalted, lean: -35, nod: -55 }, 12),
    Dead: once([1, poses.kneeling]),
  },
});
