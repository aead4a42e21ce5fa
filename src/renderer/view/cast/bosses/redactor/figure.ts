import type { redactorChart } from '#game/enemies/bosses/redactor/chart';
import { enemyFigure } from '../../enemies/figure';
import { type Clip, loop, once } from '../../rig/clip';
import { drawRedactor, type RedactorPose } from './body';

type Change = Partial<RedactorPose>;

// biome-ignore format: a pose reads best on one line.
const poses = {
  rest: { squash: 0, lean: 0, nod: 0, jaw: 0, lid: 0, hand: [22, 10], quill: 72, fist: [-18, 14], ruler: -105, fan: 0.45, flutter: 0, press: 0, arc: [0, 0], smear: 0, mood: 'calm' },
  shut: { squash: 4, nod: 16, hand: [6, 12], quill: 96, fist: [-6, 22], ruler: -92, fan: 0, mood: 'dazed' },
  outraged: { squash: -3, lean: -6, nod: -14, jaw: 6, lid: 24, hand: [24, -18], quill: 118, fist: [-24, -16], ruler: -115, fan: 1, mood: 'angry' },
  travelling: { lean: 7, hand: [14, 16], quill: 58, fist: [-24, 8], ruler: -135, fan: 0.3 },
  raised: { squash: -4, nod: 16, hand: [20, -20], quill: 110, fist: [-20, -20], ruler: -105, fan: 0.95, press: 1, mood: 'deadly' },
  struck: { squash: 5, nod: 8, jaw: 3, hand: [30, 6], quill: 50, fist: [-30, 6], ruler: -150, fan: 0.8, press: 1, mood: 'deadly' },
  toppled: { squash: 5, lean: 13, nod: 20, jaw: 5, lid: 38, hand: [22, 24], quill: 18, fist: [-14, 30], ruler: 168, fan: 0.1, mood: 'dazed' },
} as const satisfies Record<string, Change>;

/** Holds a pose while its pages go on fluttering. */
function holding(pose: Change, ticks = 40): Clip<RedactorPose> {
  return loop<RedactorPose>([ticks / 2, pose], [ticks / 2 - 1, { flutter: 0.5 }], [1, { flutter: 1 }]);
}

// biome-ignore format: a key reads best on one line.
const roaring = (from: Change, shown: Change = {}): Clip<RedactorPose> => once<RedactorPose>([14, from], [12, { nod: 6, jaw: 0, lid: 0, mood: 'calm' }], [2, { lean: 6, nod: 14, squash: 4, fan: 0.1 }], [14, { ...poses.outraged, ...shown }], [14, { flutter: 1.2, lid: 10 }], [8, { flutter: 2.4, lid: 26 }], [2, { ...poses.rest, flutter: 3 }]);

// biome-ignore format: a key reads best on one line.
const stroke = (arc: RedactorPose['arc'], hand: RedactorPose['hand'], quill: number): Clip<RedactorPose> => once<RedactorPose>([3, { lean: 12, squash: 3, jaw: 3, hand: [30, 12], quill: 20, fist: [-28, -6], ruler: -140, fan: 0.9, arc, smear: 15, mood: 'angry' }], [3, { hand, quill, smear: 7 }], [2, { smear: 0 }]);

const idling = holding({}, 60);
const travelling = holding(poses.travelling, 24);
// biome-ignore format: a key reads best on one line.
const lifting = once<RedactorPose>([10, { nod: 14, mood: 'deadly' }], [18, poses.raised], [6, { flutter: 1 }], [2, { squash: -7, fan: 1, flutter: 1.5 }]);
// biome-ignore format: a key reads best on one line.
const rattling = loop<RedactorPose>([3, { ...poses.outraged, press: 1, lean: -5, lid: 50, mood: 'dazed' }], [3, { lean: 5, lid: 20, squash: 3, flutter: 0.5 }]);

/** A bottle of ink in a judge's wig, on a rubber stamp. It has a quill in one hand and a ruler in the other. */
// biome-ignore format: a key reads best on one line.
export const redactorFigure = enemyFigure<RedactorPose, typeof redactorChart>({
  rest: poses.rest,
  draw: drawRedactor,
  clips: {
    Asleep: once([1, poses.shut]),
    Entering: loop([22, { ...poses.shut, squash: -3, fan: 0.5, mood: 'calm' }], [19, { squash: 0, fan: 0.8 }], [4, { squash: 5, fan: 0 }]),
    Waking: roaring(poses.shut),
    Unfolding: roaring(poses.toppled, { press: 1 }),
    Draining: roaring(poses.toppled, { lid: 70 }),
    Censoring: idling, Pressing: idling, RunningDry: idling,
    Swoop: travelling, Margin: travelling, Fetch: travelling, Review: travelling, Spread: travelling, Climb: travelling,
    Poise: once([8, { mood: 'angry' }], [14, { lean: -8, hand: [20, -24], quill: -50, fist: [-26, 4], fan: 0.7 }], [4, { lean: -13, hand: [18, -28], quill: -68, flutter: 1 }]),
    Dash: stroke([-85, 45], [24, 22], 50),
    Return: once([6, { lean: 10, hand: [24, 22], quill: 50, fan: 0.7, mood: 'angry' }], [12, { lean: 4, squash: 3, hand: [2, 24], quill: 140 }], [4, { lean: -4, hand: [-4, 22], quill: 160, flutter: 1 }]),
    Tick: stroke([50, -70], [22, -22], -50),
    Flourish: once([8, { hand: [22, -22], quill: -50, fan: 0.7, mood: 'angry' }], [8, { hand: [28, -10], quill: -20, lean: -3 }], [8, { hand: [18, -26], quill: -70 }], [8, { hand: [22, -20], quill: -45, flutter: 1 }], [5, { ...poses.outraged, lid: 0, lean: -14, hand: [19, -27], quill: -62 }], [2, { lean: -16, quill: -70 }]),
    Sign: stroke([-110, 50], [22, 24], 55),
    Blow: once([12, { lean: 10, hand: [22, 24], quill: 55 }], [14, { lean: 0, hand: [16, 4], quill: -95, jaw: 2, flutter: 0.5 }], [2, poses.rest]),
    Dip: once([10, { mood: 'angry' }], [12, { lid: 55, hand: [4, -33], quill: 190, lean: -3 }], [6, { hand: [-4, -33], quill: 200, flutter: 0.6 }], [2, { lid: 0, lean: -9, hand: [6, -30], quill: 250 }]),
    Flick: once([6, { lean: 10, jaw: 3, hand: [32, 4], quill: 25, fan: 0.8, mood: 'angry' }], [2, { lean: 0, jaw: 0, hand: [22, 10], quill: 72, fan: 0.45 }]),
    Measure: once([10, { mood: 'deadly' }], [34, { lean: 8, squash: 3, nod: 12, hand: [-2, 10], quill: 60, fist: [26, 22], ruler: 0 }], [12, { hand: [-8, 6], quill: 70, fan: 0.9, flutter: 1 }], [14, { lean: 14, hand: [28, 20], quill: 25, jaw: 3 }], [10, { flutter: 2 }]),
    Drips: loop([10, { ...poses.outraged, lid: 75, lean: -8, mood: 'deadly' }], [10, { lid: 55, lean: 6, flutter: 0.5 }]),
    Deliver: once([8, { squash: 4, nod: 18, hand: [12, 28], fist: [-8, 30] }], [12, { squash: -2, fan: 0.7 }], [2, poses.rest]),
    Underline: loop([5, { lean: 6, nod: 20, hand: [16, 26], quill: 78, fan: 0.7, mood: 'angry' }], [5, { hand: [28, 18], quill: 58, flutter: 0.4 }]),
    Lift: lifting,
    Screw: lifting,
    Stamp: once([1, { ...poses.raised, squash: -6, lid: 20, fan: 1 }]),
    Jam: rattling,
    Land: once([6, poses.struck], [26, { squash: 2, jaw: 0, nod: -8, mood: 'calm' }], [10, { flutter: 1 }], [2, poses.rest]),
    Broken: holding(poses.toppled),
    Dangle: holding({ nod: 22, hand: [4, 30], quill: 100, fist: [-4, 30], ruler: 80, fan: 0.9, mood: 'deadly' }, 24),
    Drop: once([1, { ...poses.raised, jaw: 4 }]),
    Sink: holding({ ...poses.shut, squash: -2, fan: 0.6, lid: 30 }, 24),
    Refill: loop([12, { squash: 5, jaw: 4, lid: 125, hand: [18, 26], quill: 30, fist: [-18, 26], ruler: 160, fan: 0.15, mood: 'dazed' }], [12, { squash: 3, jaw: 1, lid: 118, flutter: 0.5 }]),
    Reel: rattling,
    Dying: loop([8, { ...poses.outraged, lid: 110, lean: -12 }], [8, { ...poses.toppled, lid: 70, fan: 0.8, flutter: 1 }]),
    Dead: once([1, poses.toppled]),
  },
});
