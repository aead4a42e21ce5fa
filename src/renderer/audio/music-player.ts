import type { Mixer } from './mixer';

/** A piece as two loops of one length. */
export interface Loops {
  readonly base: AudioBuffer;
  readonly combat: AudioBuffer | null;
}

/** Time constants in seconds. Combat comes in at once and lingers, so that a lull does not make it flicker. */
const fades = { in: 0.1, out: 0.45, combatIn: 0.2, combatOut: 1.4 };

/** After this many time constants a fade is 60 dB down. */
const fadeLengths = 7;

interface Playback {
  readonly sources: readonly AudioBufferSourceNode[];
  readonly fader: GainNode;
  readonly combatFader: GainNode;
}

/** Loops one piece, while any before it fade away. */
export class MusicPlayer {
  nodeCount = 0;
  private current: Playback | null = null;
  private inCombat = false;

  constructor(private readonly mixer: Mixer) {}

  start({ base, combat }: Loops): void {
    this.stop();
    const { context, music } = this.mixer;
    const fader = new GainNode(context, { gain: 0 });
    const combatFader = new GainNode(context, { gain: Number(this.inCombat) });
    combatFader.connect(fader).connect(music);
    // A little ahead, so that both loops begin on the same sample.
    const when = context.currentTime + 0.1;
    const loop = (buffer: AudioBuffer, output: AudioNode): AudioBufferSourceNode => {
      const source = new AudioBufferSourceNode(context, { buffer, loop: true });
      source.connect(output);
      source.start(when);
      return source;
    };
    const first = loop(base, fader);
    const sources = combat ? [first, loop(combat, combatFader)] : [first];
    const nodes = [...sources, fader, combatFader];
    this.nodeCount += nodes.length;
    first.onended = (): void => {
      for (const node of nodes) node.disconnect();
      this.nodeCount -= nodes.length;
    };
    this.mixer.ease(fader.gain, 1, fades.in);
    this.current = { sources, fader, combatFader };
  }

  stop(): void {
    if (!this.current) return;
    const silentAt = this.mixer.context.currentTime + fades.out * fadeLengths;
    this.mixer.ease(this.current.fader.gain, 0, fades.out);
    for (const source of this.current.sources) source.stop(silentAt);
    this.current = null;
  }

  setCombat(inCombat: boolean): void {
    this.inCombat = inCombat;
    if (!this.current) return;
    const seconds = inCombat ? fades.combatIn : fades.combatOut;
    this.mixer.ease(this.current.combatFader.gain, Number(inCombat), seconds);
  }
}
