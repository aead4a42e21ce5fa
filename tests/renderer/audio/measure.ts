import { sampleRate } from '#audio/synth/signal';

// Plain, unweighted measures, independent of the one that the synthesiser sets its levels by.

export const decibels = (amplitude: number) => 20 * Math.log10(amplitude);

export function peak(signal: Float32Array) {
  let most = 0;
  for (const sample of signal) most = Math.max(most, Math.abs(sample));
  return most;
}

export function rms(signal: Float32Array) {
  let energy = 0;
  for (const sample of signal) energy += sample * sample;
  return Math.sqrt(energy / signal.length);
}

/** The level of each stretch, in decibels. */
export function levels(signal: Float32Array, seconds: number) {
  const length = Math.round(seconds * sampleRate);
  return Array.from({ length: Math.max(1, Math.round(signal.length / length)) }, (_, index) =>
    decibels(rms(signal.subarray(index * length, (index + 1) * length))),
  );
}

/** The RMS frequency in hertz, from how fast the signal moves for its size. White noise gives 8,000. */
export function brightness(signal: Float32Array) {
  const slopes = signal.map((sample, index) => sample - (signal[index - 1] ?? sample));
  return (Math.asin(rms(slopes) / rms(signal) / 2) * sampleRate) / Math.PI;
}

/** The amplitude of one frequency in a stretch of a signal, given in seconds. */
export function strengthOf(hertz: number, signal: Float32Array, from: number, to: number) {
  const stretch = signal.subarray(from * sampleRate, to * sampleRate);
  const along = (wave) =>
    stretch.reduce(
      (sum, sample, index) => sum + sample * wave((2 * Math.PI * hertz * index) / sampleRate),
      0,
    );
  return (2 * Math.hypot(along(Math.sin), along(Math.cos))) / stretch.length;
}
