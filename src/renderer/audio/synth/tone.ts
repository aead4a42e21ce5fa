import { mixInto, type Signal, sampleRate, samplesIn } from './signal';

/** A steady frequency, or a glide from one to another over the whole tone. */
export type Sweep = number | readonly [from: number, to: number];

/** One oscillator through one filter and one envelope. Every cue and instrument is a handful of these. */
export interface Tone {
  readonly wave: 'sine' | 'triangle' | 'saw' | 'square' | 'noise';
  readonly pitch: Sweep;
  /** The envelope, in seconds: wait, rise, stay, die away. */
  readonly delay?: number;
  readonly attack?: number;
  readonly hold?: number;
  readonly decay: number;
  readonly gain?: number;
  readonly lowPass?: Sweep;
  readonly bandPass?: Sweep;
  readonly resonance?: number;
  /** Phase modulation that fades with the tone: whole ratios give reeds and keys, others give metal. */
  readonly modulation?: readonly [ratio: number, depth: number];
  readonly vibrato?: readonly [hertz: number, depth: number];
  readonly tremolo?: readonly [hertz: number, depth: number];
}

const turn = 2 * Math.PI;

/** The shortest rise that does not click. */
const quickestAttack = 0.002;

/** Pitch and cut-off move too slowly to be worth working out for every sample. */
const controlSamples = 16;

function sweepAt(sweep: Sweep, progress: number): number {
  return typeof sweep === 'number' ? sweep : sweep[0] * (sweep[1] / sweep[0]) ** progress;
}

/** A saw with its corner rounded (polyBLEP), so that high notes do not alias. */
function saw(phase: number, step: number): number {
  const raw = 2 * phase - 1;
  if (phase < step) return raw + (1 - phase / step) ** 2;
  if (phase > 1 - step) return raw - (1 + (phase - 1) / step) ** 2;
  return raw;
}

function oscillate(signal: Signal, { wave, pitch, modulation, vibrato }: Tone): void {
  const [ratio, depth] = modulation ?? [0, 0];
  let cycles = 0;
  let step = 0;
  // Seeded, so that a sound is the same on every run.
  let noise = signal.length;
  for (let index = 0; index < signal.length; index++) {
    const progress = index / signal.length;
    if (index % controlSamples === 0) {
      const waver = vibrato ? vibrato[1] * Math.sin((turn * vibrato[0] * index) / sampleRate) : 0;
      step = (sweepAt(pitch, progress) * (1 + waver)) / sampleRate;
    }
    cycles += step;
    const phase = cycles - Math.floor(cycles);
    if (wave === 'sine') {
      const bend = depth && depth * (1 - progress) ** 4 * Math.sin(turn * cycles * ratio);
      signal[index] = Math.sin(turn * phase + bend);
    } else if (wave === 'triangle') signal[index] = 4 * Math.abs(phase - 0.5) - 1;
    else if (wave === 'saw') signal[index] = saw(phase, step);
    else if (wave === 'square') signal[index] = saw(phase, step) - saw((phase + 0.5) % 1, step);
    else {
      noise = (Math.imul(noise, 1664525) + 1013904223) | 0;
      signal[index] = noise / 2 ** 30;
    }
  }
}

/** A state-variable filter in its trapezoidal form, which stays stable however fast it is swept. */
function filter(signal: Signal, cutOff: Sweep, resonance: number, pass: 'low' | 'band'): void {
  let bandState = 0;
  let lowState = 0;
  let slope = 0;
  let scale = 0;
  for (let index = 0; index < signal.length; index++) {
    if (index % controlSamples === 0) {
      slope = Math.tan((Math.PI * sweepAt(cutOff, index / signal.length)) / sampleRate);
      scale = 1 / (1 + slope * (slope + 1 / resonance));
    }
    const band = scale * (bandState + slope * ((signal[index] ?? 0) - lowState));
    const low = lowState + slope * band;
    bandState = 2 * band - bandState;
    lowState = 2 * low - lowState;
    signal[index] = pass === 'low' ? low : band;
  }
}

function shape(signal: Signal, { attack = quickestAttack, decay, tremolo }: Tone): void {
  const rise = samplesIn(attack);
  const fall = samplesIn(decay);
  for (let index = 0; index < signal.length; index++) {
    const rising = Math.min(1, index / rise);
    const left = Math.min(1, (signal.length - 1 - index) / fall);
    const dip = tremolo ? tremolo[1] * Math.sin((Math.PI * tremolo[0] * index) / sampleRate) ** 2 : 0;
    signal[index] = (signal[index] ?? 0) * rising * left * left * left * (1 - dip);
  }
}

function renderTone(tone: Tone): Signal {
  const signal = new Float32Array(samplesIn((tone.attack ?? quickestAttack) + (tone.hold ?? 0) + tone.decay));
  oscillate(signal, tone);
  if (tone.lowPass) filter(signal, tone.lowPass, tone.resonance ?? 0.8, 'low');
  if (tone.bandPass) filter(signal, tone.bandPass, tone.resonance ?? 1.5, 'band');
  shape(signal, tone);
  return signal;
}

export function renderTones(tones: readonly Tone[]): Signal {
  const parts = tones.map((tone) => ({ tone, start: samplesIn(tone.delay ?? 0), signal: renderTone(tone) }));
  const end = Math.max(...parts.map(({ start, signal }) => start + signal.length));
  const mix = new Float32Array(end);
  for (const { tone, start, signal } of parts) mixInto(mix, signal, start, tone.gain ?? 1);
  return mix;
}
