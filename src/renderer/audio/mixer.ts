import type { Muffle, Volumes } from './sound';
import { type AudioChannels, sampleRate } from './synth/signal';

const cutOffs: Readonly<Record<Muffle, number>> = { none: sampleRate / 2, water: 900, pause: 600 };

/** The time constant of a change of volume or muffling: quick, but with no click. */
const easeSeconds = 0.04;

const duck = { gain: 0.45, holdSeconds: 0.3, recoverySeconds: 0.3 };

/** The limiter takes a moment to react. This rounds off what gets past it, and leaves all below 0.75 as it is. */
const ceilingCurve = [-0.95, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 0.95];

/**
 * The nodes that last as long as the game:
 *
 *     music → ducker → muffler → master → limiter → ceiling → speakers
 *     world ─────────↗          ↗
 *     unmuffled, voices ────────
 */
export class Mixer {
  readonly music: GainNode;
  readonly world: GainNode;
  /** For menus and warnings. */
  readonly unmuffled: GainNode;
  readonly voices: GainNode;
  readonly nodeCount: number;
  private readonly ducker: GainNode;
  private readonly muffler: BiquadFilterNode;
  private readonly master: GainNode;

  constructor(readonly context: AudioContext) {
    // Silent until told the volumes, so that a muted game never lets out a blip.
    this.music = new GainNode(context, { gain: 0 });
    this.world = new GainNode(context, { gain: 0 });
    this.unmuffled = new GainNode(context, { gain: 0 });
    this.voices = new GainNode(context, { gain: 0 });
    this.master = new GainNode(context, { gain: 0, channelCountMode: 'explicit' });
    this.ducker = new GainNode(context);
    this.muffler = new BiquadFilterNode(context, { frequency: cutOffs.none, Q: -3 });
    const limiter = new DynamicsCompressorNode(context, { threshold: -8, knee: 4, ratio: 20, attack: 0.001 });
    const ceiling = new WaveShaperNode(context, { curve: ceilingCurve });
    this.music.connect(this.ducker).connect(this.muffler).connect(this.master);
    this.master.connect(limiter).connect(ceiling).connect(context.destination);
    this.world.connect(this.muffler);
    this.unmuffled.connect(this.master);
    this.voices.connect(this.master);
    // Chromium stops updating a node that has no input, so a volume changed in silence would only start to
    // move with the next sound, which would be heard. This silent source keeps every bus up to date.
    const keepAlive = new ConstantSourceNode(context, { offset: 0 });
    for (const bus of [this.music, this.world, this.unmuffled, this.voices]) keepAlive.connect(bus);
    keepAlive.start();
    this.nodeCount = [
      keepAlive,
      this.music,
      this.world,
      this.unmuffled,
      this.voices,
      this.ducker,
      this.muffler,
      this.master,
      limiter,
      ceiling,
    ].length;
  }

  setVolumes({ master, music, effects, voices }: Volumes): void {
    // Squared, so that equal steps of a slider sound about equal.
    this.ease(this.master.gain, master ** 2);
    this.ease(this.music.gain, music ** 2);
    this.ease(this.world.gain, effects ** 2);
    this.ease(this.unmuffled.gain, effects ** 2);
    this.ease(this.voices.gain, voices ** 2);
  }

  setMono(isMono: boolean): void {
    this.master.channelCount = isMono ? 1 : 2;
  }

  setMuffle(muffle: Muffle): void {
    this.ease(this.muffler.frequency, cutOffs[muffle]);
  }

  duckMusic(): void {
    const now = this.context.currentTime;
    this.ducker.gain
      .cancelScheduledValues(now)
      .setTargetAtTime(duck.gain, now, easeSeconds / 2)
      .setTargetAtTime(1, now + duck.holdSeconds, duck.recoverySeconds);
  }

  ease(parameter: AudioParam, value: number, seconds = easeSeconds): void {
    parameter.setTargetAtTime(value, this.context.currentTime, seconds);
  }
}

export function toBuffer(channels: AudioChannels): AudioBuffer {
  const length = channels[0]?.length ?? 0;
  const buffer = new AudioBuffer({ length, numberOfChannels: channels.length, sampleRate });
  for (const [index, signal] of channels.entries()) buffer.copyToChannel(signal, index);
  return buffer;
}
