import { hertz } from './signal';
import type { Sweep, Tone } from './tone';

type Changes = Partial<Tone>;

/** Something heavy: a sine whose pitch drops. */
export function thump(pitch: number, decay: number, changes?: Changes): Tone {
  return { wave: 'sine', pitch: [pitch, pitch / 4], decay, ...changes };
}

/** Air, grit and scrapes: a band of noise. */
export function hiss(bandPass: Sweep, decay: number, changes?: Changes): Tone {
  return { wave: 'noise', pitch: 0, bandPass, lowPass: 7000, decay, ...changes };
}

/** Blasts and rubble: noise that darkens. */
export function rumble(brightness: number, decay: number, changes?: Changes): Tone {
  return { wave: 'noise', pitch: 0, lowPass: [brightness, 90], decay, ...changes };
}

/** Struck metal. */
export function clank(pitch: number, decay: number, changes?: Changes): Tone {
  return { wave: 'sine', pitch, modulation: [1.41, 1.8], decay, ...changes };
}

/** Clean, pitched glass. */
export function chime(pitch: number, decay: number, changes?: Changes): Tone {
  return { wave: 'sine', pitch, modulation: [2, 0.9], decay, ...changes };
}

/** Electricity and motors. */
export function buzz(pitch: Sweep, decay: number, changes?: Changes): Tone {
  return { wave: 'saw', pitch, lowPass: 2600, decay, ...changes };
}

export function blip(pitch: Sweep, decay: number, changes?: Changes): Tone {
  return { wave: 'triangle', pitch, lowPass: 6000, decay, ...changes };
}

/** A bubble rings higher as it nears the surface. */
export function bubble(pitch: number, delay: number, gain: number): Tone {
  return { wave: 'sine', pitch: [pitch, pitch * 2.4], decay: 0.09, delay, gain };
}

/** Chimes on MIDI notes, `gap` seconds apart. */
export function arpeggio(notes: readonly number[], gap: number, decay: number, changes?: Changes): Tone[] {
  return notes.map((note, index) =>
    chime(hertz(note), decay, { ...changes, delay: (changes?.delay ?? 0) + index * gap }),
  );
}
