import { type CueName, cues } from './cues';
import { rankLevels } from './cues/cue';
import type { Mixer } from './mixer';
import type { StereoPlacement } from './placement';

const maxVoices = 24;

/** Two copies of a cue closer than this only sound like one, too loud. */
const minGapSeconds = 0.035;

/** The random variation of each playing, up or down, so that repeats do not sound mechanical. */
const variation = { cents: 70, tunedCents: 8, gain: 0.1 };

interface Voice {
  readonly name: CueName;
  readonly started: number;
  readonly gain: number;
  readonly nodes: readonly [AudioBufferSourceNode, GainNode, StereoPannerNode];
}

const randomWithin = (amount: number): number => (Math.random() * 2 - 1) * amount;

/** Levels are all below 0 dB, so a warning outranks every other cue. */
function importance(name: CueName): number {
  return cues[name].warning ? 0 : rankLevels[cues[name].rank];
}

/** Plays cues, a bounded number at a time. */
export class CuePlayer {
  /** Oldest first. */
  private readonly voices = new Set<Voice>();

  constructor(
    private readonly mixer: Mixer,
    private readonly buffers: ReadonlyMap<CueName, AudioBuffer>,
  ) {}

  get nodeCount(): number {
    return [...this.voices].reduce((count, voice) => count + voice.nodes.length, 0);
  }

  play(name: CueName, { gain, pan }: StereoPlacement, bus: AudioNode): void {
    const { context } = this.mixer;
    const buffer = this.buffers.get(name);
    if (!buffer || gain === 0) return;
    if (this.isRepeat(name, gain) || !this.makeRoomFor(name)) return;

    const { tuned, ducksMusic } = cues[name];
    const detune = randomWithin(tuned ? variation.tunedCents : variation.cents);
    const source = new AudioBufferSourceNode(context, { buffer, detune });
    // The panner shares a sound's power between two speakers; this restores its level in each.
    const level = new GainNode(context, { gain: Math.SQRT2 * gain * (1 + randomWithin(variation.gain)) });
    const panner = new StereoPannerNode(context, { pan });
    const voice: Voice = { name, gain, started: context.currentTime, nodes: [source, level, panner] };
    source.connect(level).connect(panner).connect(bus);
    source.onended = (): void => this.release(voice);
    source.start();
    this.voices.add(voice);
    if (ducksMusic) this.mixer.duckMusic();
  }

  /** Whether a copy has just started that would mask this one. A much quieter copy would not. */
  private isRepeat(name: CueName, gain: number): boolean {
    const since = this.mixer.context.currentTime - minGapSeconds;
    for (const voice of this.voices) {
      if (voice.name === name && voice.started > since && voice.gain * 2 > gain) return true;
    }
    return false;
  }

  /** When every voice is busy, the oldest of the least important gives way, unless the newcomer matters less. */
  private makeRoomFor(name: CueName): boolean {
    if (this.voices.size < maxVoices) return true;
    const weakest = [...this.voices].reduce((a, b) => (importance(b.name) < importance(a.name) ? b : a));
    if (importance(weakest.name) > importance(name)) return false;
    weakest.nodes[0].stop();
    this.release(weakest);
    return true;
  }

  private release(voice: Voice): void {
    for (const node of voice.nodes) node.disconnect();
    this.voices.delete(voice);
  }
}
