/** Nothing in the game sounds above 16 kHz, and a lower rate is less to make, keep and mix. */
export const sampleRate = 32_000;

export type Signal = Float32Array<ArrayBuffer>;

/** One signal for mono, two for stereo. */
export type AudioChannels = readonly Signal[];

export const samplesIn = (seconds: number): number => Math.round(seconds * sampleRate);

export const fromDecibels = (decibels: number): number => 10 ** (decibels / 20);

/** The frequency of a MIDI note number. */
export const hertz = (note: number): number => 440 * 2 ** ((note - 69) / 12);

/** Adds `source` to `target`. What runs past the end wraps to the start, which is what makes loops seamless. */
export function mixInto(target: Signal, source: Signal, start: number, gain: number): void {
  let at = start % target.length;
  for (let index = 0; index < source.length; index++) {
    target[at] = (target[at] ?? 0) + (source[index] ?? 0) * gain;
    if (++at === target.length) at = 0;
  }
}

export function amplify(signal: Signal, gain: number): void {
  for (let index = 0; index < signal.length; index++) signal[index] = (signal[index] ?? 0) * gain;
}

/** The ear and small speakers make little of what lies below this, so it counts for less. */
const rumbleHertz = 120;

/** The weighted RMS of the loudest stretch of the given length. */
export function loudness(signal: Signal, seconds: number): number {
  const stretch = samplesIn(seconds);
  const follow = (2 * Math.PI * rumbleHertz) / sampleRate;
  let rumble = 0;
  let energy = 0;
  let most = 0;
  for (let index = 0; index < signal.length; index++) {
    const audible = (signal[index] ?? 0) - rumble;
    rumble += audible * follow;
    energy = (index % stretch === 0 ? 0 : energy) + audible * audible;
    if (energy > most) most = energy;
  }
  return Math.sqrt(most / stretch);
}

/** The ear judges a short sound's loudness over about this long. */
const loudnessSeconds = 0.1;

/** Scales a short sound so that its loudest moment sits at a level. Recipes then need no gains tuned by trial. */
export function setLevel(signal: Signal, decibels: number): Signal {
  amplify(signal, fromDecibels(decibels) / loudness(signal, loudnessSeconds));
  return signal;
}
