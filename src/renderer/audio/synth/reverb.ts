import { fromDecibels, type Signal, sampleRate, samplesIn } from './signal';

/** Lengths in samples, all prime so that the comb filters never line up. Each ear has its own, which gives width. */
const combLengths = {
  left: [887, 1049, 1201, 1399, 1567, 1783],
  right: [919, 1087, 1237, 1361, 1607, 1741],
};
const diffuserLengths = [421, 163, 59];

/** How much of the treble survives each trip round a comb filter. */
const brightness = 0.55;

function addComb(wet: Signal, dry: Signal, length: number, seconds: number): void {
  const line = new Float32Array(length);
  const feedback = fromDecibels((-60 * length) / (seconds * sampleRate));
  // Keeps the tail's energy the same in a small room and a large one.
  const gain = Math.sqrt((1 - feedback ** 2) / combLengths.left.length);
  let damped = 0;
  for (let index = 0, at = 0; index < wet.length; index++) {
    const heard = line[at] ?? 0;
    damped += (heard - damped) * brightness;
    line[at] = (index < dry.length ? (dry[index] ?? 0) : 0) + damped * feedback;
    wet[index] = (wet[index] ?? 0) + heard * gain;
    if (++at === length) at = 0;
  }
}

function diffuse(wet: Signal, length: number): void {
  const line = new Float32Array(length);
  for (let index = 0, at = 0; index < wet.length; index++) {
    const heard = line[at] ?? 0;
    const fed = (wet[index] ?? 0) + heard * 0.6;
    line[at] = fed;
    wet[index] = heard - fed * 0.6;
    if (++at === length) at = 0;
  }
}

/** The reverb alone, for one ear (Schroeder's design). It outlasts `dry` by `seconds`. */
export function reverberate(dry: Signal, seconds: number, ear: 'left' | 'right'): Signal {
  const wet = new Float32Array(dry.length + samplesIn(seconds));
  for (const length of combLengths[ear]) addComb(wet, dry, length, seconds);
  for (const length of diffuserLengths) diffuse(wet, length);
  return wet;
}
