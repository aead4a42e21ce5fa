import type { forgemasterChart } from '#game/enemies/bosses/forgemaster/chart';
import { enemyFigure } from '../../enemies/figure';
import { type Clip, loop, once } from '../../rig/clip';
import { drawForgemaster, type ForgemasterPose } from './body';

// biome-ignore format: a pose reads best on one line.
const poses = {
  rest: { hip: [0, -23], lean: 6, nod: 0, jaw: 0, front: [12, 0], back: [-13, 0], hand: [6, 26], fist: [16, 18], hammer: -8, arc: [0, 0], smear: 0, fire: 12, flicker: 0, door: 'own', shield: 0, mood: 'calm' },
  slumped: { hip: [-4, -12], lean: 34, nod: 40, front: [16, 0], back: [-16, 0], hand: [14, 22], fist: [12, 22], hammer: 2, fire: 0, shield: 62, mood: 'dazed' },
  roaring: { hip: [0, -25], lean: -16, nod: -32, jaw: 7, front: [17, 0], back: [-17, 0], hand: [-25, 6], fist: [24, 0], hammer: -125, fire: 30, mood: 'angry' },
  struck: { hip: [8, -17], lean: 30, nod: 12, jaw: 3, front: [24, 0], back: [-14, 0], hand: [10, 25], fist: [4, 20], hammer: 3, fire: 20 },
  overhead: { hip: [-3, -26], lean: -14, nod: -14, hand: [-6, -27], fist: [19, 12], hammer: -165, fire: 24 },
  squatting: { hip: [-2, -13], lean: 22, nod: -6, front: [17, 0], back: [-18, 0], hand: [-24, 4], fist: [16, 8], hammer: -160, fire: 28, mood: 'deadly' },
} as const satisfies Record<string, Partial<ForgemasterPose>>;

// biome-ignore format: a key reads best on one line.
const standing = loop<ForgemasterPose>([10, {}], [10, { hip: [0, -22], lean: 8, flicker: 1, fire: 15 }], [9, { hip: [0, -21], lean: 9, flicker: 2, hammer: -10 }], [1, { hip: [0, -23], lean: 6, flicker: 3, fire: 12, hammer: -8 }]);

// biome-ignore format: a key reads best on one line.
const walking = (ticks: number): Clip<ForgemasterPose> => loop<ForgemasterPose>(
  [ticks, { hip: [0, -21], lean: 12, front: [17, 0], back: [-17, 0], hand: [8, 24], hammer: -14 }],
  [ticks, { hip: [0, -25], lean: 9, front: [3, 0], back: [-1, -7], hand: [6, 25], hammer: -8, flicker: 0.75 }],
  [ticks, { hip: [0, -21], lean: 12, front: [-11, 0], back: [13, 0], hand: [3, 24], hammer: -14, flicker: 1.5 }],
  [ticks - 1, { hip: [0, -25], lean: 9, front: [4, -7], back: [-2, 0], hand: [6, 25], hammer: -8, flicker: 2.25 }],
  [1, { hip: [0, -21], lean: 12, front: [17, 0], back: [-17, 0], hand: [8, 24], hammer: -14, flicker: 3 }],
);

// biome-ignore format: a key reads best on one line.
const downward = (mood: ForgemasterPose['mood'], hold: number): Clip<ForgemasterPose> => once<ForgemasterPose>([2, { ...poses.struck, arc: [-110, 38], smear: 24, mood }], [3, { hip: [9, -15], arc: [-30, 38], smear: 12, flicker: 0.5 }], [hold, { hip: [8, -17], smear: 0, flicker: 1 }]);

/** A boiler on legs, with an anvil for a hammer. It tears the door off its own furnace to make a shield. */
// biome-ignore format: a key reads best on one line.
export const forgemasterFigure = enemyFigure<ForgemasterPose, typeof forgemasterChart>({
  rest: poses.rest,
  draw: drawForgemaster,
  clips: {
    Asleep: once([1, poses.slumped]),
    Entering: loop([4, { ...poses.struck, arc: [-110, 38], smear: 16, mood: 'angry' }], [12, { smear: 0, mood: 'calm' }], [20, { hip: [2, -21], lean: 14, hand: [20, 4], hammer: -50, flicker: 1 }], [9, { ...poses.overhead, flicker: 2 }], [3, { hand: [2, -27], hammer: -150, flicker: 2.6 }]),
    Tempering: once([8, { ...poses.slumped, door: 'held' }], [10, { nod: 10, fire: 10, mood: 'calm' }], [8, { hip: [0, -20], lean: 24, fist: [24, -8], shield: -30, flicker: 1 }], [2, { lean: 34, fist: [-26, -14] }], [26, { ...poses.roaring, door: 'back' }], [8, { flicker: 4.4, nod: -38 }], [4, poses.rest]),
    WhiteHot: standing,
    Sight: once([8, { mood: 'deadly', nod: 12, fist: [30, -2] }], [14, { hip: [-1, -19], lean: 14, hand: [-24, 4], hammer: -160, flicker: 1 }], [6, { ...poses.squatting, fist: [30, -6], flicker: 2 }], [2, { hip: [-2, -12], flicker: 3 }]),
    Homing: loop([6, { ...poses.overhead, nod: 30, front: [18, -14], back: [-10, -10], hammer: -195, mood: 'deadly' }], [6, { hammer: -190, flicker: 0.5 }]),
    Fooled: loop([4, { ...poses.overhead, lean: 20, nod: -20, jaw: 8, front: [22, -16], back: [-16, -2], fist: [26, -14], hammer: -140, mood: 'dazed' }], [4, { front: [10, -2], back: [-20, -14], fist: [28, 8], flicker: 0.5 }]),
    Gloat: once([2, { ...poses.struck, arc: [-110, 38], smear: 24, mood: 'deadly' }], [8, { smear: 0 }], [5, { ...poses.roaring, hand: [-6, -27], hammer: -100 }], [5, { jaw: 2, nod: -22, flicker: 1 }], [5, { jaw: 7, nod: -34, flicker: 2 }], [5, { jaw: 2, nod: -22, flicker: 3 }], [2, poses.rest]),
    Stuck: once([2, { ...poses.struck, hip: [3, -12], hand: [10, 24], hammer: 22, arc: [-110, 50], smear: 24, mood: 'deadly' }], [8, { smear: 0, mood: 'dazed' }], [2, { ...poses.slumped, hammer: 14 }]),
    Waking: once([8, poses.slumped], [8, { nod: 5, fire: 8, mood: 'calm' }], [10, { ...poses.rest, hip: [0, -20], lean: 22, nod: 20 }], [2, { lean: 26, flicker: 1 }], [28, poses.roaring], [8, { flicker: 3.4, nod: -38 }], [2, poses.rest]),
    Reforging: once([8, { ...poses.slumped, door: 'back' }], [10, { nod: 10, fire: 10, mood: 'calm' }], [8, { hip: [0, -20], lean: 24, fist: [-26, -14], flicker: 1 }], [2, { lean: 34, fist: [-30, -8] }], [26, { ...poses.roaring, door: 'held', shield: -12, fist: [24, -8] }], [8, { flicker: 4.4, nod: -38 }], [4, { ...poses.rest, hip: [0, -19], door: 'held' }]),
    Stalk: walking(13),
    March: walking(11),
    Close: walking(7),
    Loom: standing,
    Brace: standing,
    Raise: once([10, { mood: 'angry' }], [10, { hip: [-3, -22], lean: -6, hand: [-14, -8], hammer: -120, fire: 18, flicker: 1 }], [3, { hip: [-5, -22], lean: -14, front: [13, -5], hand: [-20, -12], hammer: -160, flicker: 2 }], [2, { hip: [0, -23], lean: 2, hand: [-2, -24], hammer: -125 }]),
    Swing: downward('angry', 4),
    Draw: once([8, { ...poses.struck, mood: 'angry' }], [8, { hip: [0, -18], lean: 22, front: [18, 0], hand: [-16, 16], hammer: 120, flicker: 1 }], [3, { hip: [-4, -17], lean: 18, hand: [-27, 6], hammer: 165, flicker: 2 }], [2, { hip: [0, -18], hand: [-14, 20], hammer: 140 }]),
    Backswing: once([2, { hip: [7, -23], lean: 4, nod: -12, jaw: 3, front: [22, 0], hand: [28, 0], fist: [6, 20], hammer: -12, arc: [100, -5], smear: 24, mood: 'angry' }], [3, { hip: [6, -26], lean: -6, hand: [24, -14], hammer: -45, arc: [45, -35], smear: 12 }], [4, { hand: [18, -19], hammer: -62, smear: 0 }]),
    Heave: once([10, { hip: [5, -26], lean: -6, hand: [18, -19], hammer: -62, mood: 'angry' }], [16, { ...poses.overhead, flicker: 1 }], [5, { lean: -24, front: [15, -9], hand: [-13, -24], hammer: -205, jaw: 4, fire: 30, flicker: 3 }], [2, { hip: [1, -27], lean: -4, hand: [2, -27], hammer: -150 }]),
    Smash: downward('angry', 4),
    Recover: once([16, poses.struck], [10, { hip: [7, -16], nod: 24, jaw: 0, fire: 5, flicker: 2 }], [2, poses.rest]),
    Stoke: once([10, { mood: 'angry', jaw: 2, lean: 10 }], [8, { hip: [-3, -25], lean: -14, nod: -28, jaw: 1, fire: 26, flicker: 1, hand: [-2, 27], hammer: 5 }], [2, { lean: -19, nod: -36, jaw: 5, flicker: 2 }]),
    Spit: once([5, { hip: [2, -22], lean: 18, nod: 8, jaw: 9, fire: 3, fist: [14, 24], mood: 'angry' }], [3, { hip: [0, -23], lean: 10, jaw: 3, fire: 10 }]),
    Squat: once([10, { mood: 'deadly' }], [10, { ...poses.squatting, hip: [-1, -16], flicker: 1 }], [2, { hip: [-2, -12], flicker: 2 }]),
    Soar: once([10, { hip: [0, -28], lean: -4, front: [6, -2], back: [-12, 0], hand: [-22, -6], hammer: -170, fire: 4, mood: 'deadly' }], [12, { ...poses.overhead, front: [18, -14], back: [-10, -10], hammer: -195, flicker: 1 }], [2, { lean: 4, front: [18, -4], back: [-14, -3], hand: [4, -26], hammer: -140, fire: 30, flicker: 2 }]),
    Land: once([2, { ...poses.struck, hip: [3, -12], front: [20, 0], back: [-19, 0], hand: [4, 20], arc: [-110, 38], smear: 24, mood: 'deadly' }], [2, { arc: [-20, 38], smear: 8 }], [20, { smear: 0, mood: 'calm' }], [10, { hip: [3, -15], nod: 24, fire: 5, flicker: 2 }], [2, poses.rest]),
    Lift: once([10, { hip: [3, -20], lean: 16, mood: 'deadly' }], [10, { ...poses.overhead, hand: [10, -22], hammer: -130, flicker: 1 }], [3, { hand: [-2, -27], hammer: -160, front: [18, -13], fire: 30, flicker: 2 }], [2, { lean: 4, hand: [10, -22], hammer: -125 }]),
    Pound: downward('deadly', 12),
    Baffled: once([6, {}], [8, { lean: 18, nod: 32, fist: [20, 20], flicker: 1 }], [6, { nod: 26, flicker: 2 }], [8, { lean: 2, nod: -30, flicker: 3 }], [2, { nod: -24, jaw: 3, flicker: 4 }]),
    Flare: once([10, { mood: 'deadly' }], [10, { hip: [2, -19], lean: 14, front: [19, 0], back: [-16, 0], fire: 24, flicker: 1.5 }], [2, { hip: [-2, -16], lean: 8, fire: 32, flicker: 3 }]),
    Vent: loop([3, { hip: [5, -16], lean: 4, nod: -20, jaw: 6, front: [22, 0], back: [-14, 0], fire: 2, mood: 'deadly' }], [3, { hip: [6, -17], flicker: 0.5 }]),
    Turn: once([8, { hip: [-5, -18], lean: -16, nod: 14, front: [2, -5], back: [-7, 0], hand: [-20, 16], fist: [-6, 18], hammer: 150 }], [5, { hip: [1, -20], lean: 14, front: [14, 0], back: [-13, 0], hand: [8, 24], fist: [19, 18], hammer: 0 }], [1, poses.rest]),
    Broken: loop([20, { ...poses.slumped, jaw: 5, fire: 3 }], [20, { lean: 39, nod: 48, flicker: 1 }]),
    Dying: once([10, { ...poses.roaring, shield: 30, mood: 'dazed' }], [12, { lean: -24, hip: [-5, -22], hand: [-16, 22], hammer: 175, flicker: 2, mood: 'angry' }], [8, { ...poses.slumped, fire: 6, flicker: 3 }], [14, { nod: 50 }], [10, { lean: -18, nod: -50, jaw: 9, hand: [10, 28], fist: [18, -22], shield: -20, fire: 34, flicker: 5, mood: 'angry' }], [1, { lean: -22, flicker: 7 }]),
    Dead: once([1, poses.slumped]),
  },
});
