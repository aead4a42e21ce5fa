import type { GameEvent } from '#game/events';
import { chime } from '../synth/basic-tones';
import { hertz } from '../synth/signal';
import type { Sweep, Tone } from '../synth/tone';
import type { Cue } from './cue';
import { defenceCues } from './defence';
import { gearCues } from './gear';
import { movementCues } from './movement';

const { guard, block, parry, guardBreak } = defenceCues;
/** All that a called echo can be heard to do. */
const heroCues = { ...movementCues, ...gearCues, guard, block, parry, guardBreak };

export type EchoedName = `echoed ${keyof typeof heroCues}`;

const repeatSeconds = 0.13;
/** Each repeat is fainter and duller than the one before, as it would be from a far wall. */
const repeats = [
  { gain: 1, cutOff: 1700 },
  { gain: 0.5, cutOff: 1100 },
  { gain: 0.25, cutOff: 750 },
];
const softestAttack = 0.012;
const rankBelow = {
  vital: 'plain',
  strong: 'plain',
  plain: 'soft',
  soft: 'faint',
  faint: 'slight',
  slight: 'slight',
} as const;

function capped(sweep: Sweep, most: number): Sweep {
  return typeof sweep === 'number'
    ? Math.min(sweep, most)
    : [Math.min(sweep[0], most), Math.min(sweep[1], most)];
}

/** The hero's sound, quieter, with its edge taken off, and twice repeated. The motif's root rings faintly in it. */
function echoed({ rank, tones }: Cue): Cue {
  const withRoot: readonly Tone[] = [...tones, chime(hertz(74), 0.1, { gain: 0.12 })];
  return {
    rank: rankBelow[rank],
    tuned: true,
    reverbSeconds: 0.4,
    tones: repeats.flatMap(({ gain, cutOff }, repeat) =>
      withRoot.map((tone) => ({
        ...tone,
        delay: (tone.delay ?? 0) + repeat * repeatSeconds,
        attack: Math.max(tone.attack ?? 0, softestAttack),
        gain: (tone.gain ?? 1) * gain,
        lowPass: capped(tone.lowPass ?? cutOff, cutOff),
      })),
    ),
  };
}

export const echoedCues = Object.fromEntries(
  Object.entries(heroCues).map(([name, cue]) => [`echoed ${name}`, echoed(cue)]),
) as Readonly<Record<EchoedName, Cue>>;

/** The name of the cue that an event plays. */
export function cueOf({ type, byEcho }: GameEvent): GameEvent['type'] | EchoedName {
  return byEcho && type in heroCues ? (`echoed ${type}` as EchoedName) : type;
}
