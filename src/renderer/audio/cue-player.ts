import { type CueName, cues } from './cues';
import { rankLevels } from './cues/cue';
import type { Mixer } from './mixer';
import type { Placement } from './placement';

const mostVoices = 24;

/** Two copies of a cue closer than this only sound like one, too loud. */
const leastGapSeconds = 0.035;

/** How far each playing strays, either way. */
const stray = { cents: 70, tunedCents: 8, gain: 0.1 };

interface Voice {
  readonly name: CueName;
  readonly started: number;
  readonly gain: number;
  readonly nodes: readonly [AudioBufferSourceNode, GainNode, StereoPannerNode];
}

const eitherWay = (amount: number): number => (Math.random() * 2 - 1) * amount;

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

  play(name: CueName, { gain, pan }: Placement, bus: AudioNode): void {
    const { context } = this.mixer;
    const buffer = this.buffers.get(name);
    // A hidden page's context is suspended: what started now would all come out at once on return.
    if (!buffer || gain === 0 || document.hidden) return;
    if (this.isRepeat(name, gain) || !this.makeRoomFor(name)) return;

    const { tuned, spotlit } = cues[name];
    const detune = eitherWay(tuned ? stray.tunedCents : stray.cents);
    const source = new AudioBufferSourceNode(context, { buffer, detune });
    // The panner shares a sound's power between two speakers; this restores its level in each.
    const level = new GainNode(context, { gain: Math.SQRT2 * gain * (1 + eitherWay(stray.gain)) });
    const panner = new StereoPannerNode(context, { pan });
    const voice: Voice = { name, gain, started: context.currentTime, nodes: [source, level, panner] };
    source.connect(level).connect(panner).connect(bus);
    source.onended = (): void => this.release(voice);
    source.start();
    this.voices.add(voice);
    if (spotlit) this.mixer.duckMusic();
  }

  /** A copy just started hides this one, unless it was much further away. */
  private isRepeat(name: CueName, gain: number): boolean {
    const since = this.mixer.context.currentTime - leastGapSeconds;
    for (const voice of this.voices) {
      if (voice.name === name && voice.started > since && voice.gain * 2 > gain) return true;
    }
    return false;
  }

  /** When every voice is busy, the oldest of the least important gives way, unless the newcomer matters less. */
  private makeRoomFor(name: CueName): boolean {
    if (this.voices.size < mostVoices) return true;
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
