import type { GameEvent } from '#game/events';
import type { Speaker } from '#game/props/speech';
import { AudioDevice } from './audio-device';
import { CuePlayer } from './cue-player';
import { type CueName, cues } from './cues';
import { cueOf } from './cues/echoed';
import { Mixer, toBuffer } from './mixer';
import { type Loops, MusicPlayer } from './music-player';
import { place } from './placement';
import type { Listener, Muffle, Music, Sound, UiCue, Volumes } from './sound';
import type { Rendered } from './synth.worker';

/** For each piece. */
const longestPreparationMs = 800;

interface Output {
  readonly mixer: Mixer;
  readonly cues: CuePlayer;
  readonly music: MusicPlayer;
}

/** Keeps the music and settings last asked for, and applies them once the device is open and the samples are ready. */
class WebSound implements Sound {
  private readonly synth = new Worker(new URL('./synth.worker.ts', import.meta.url), { type: 'module' });
  private readonly buffers = new Map<CueName, AudioBuffer>();
  private readonly device: AudioDevice;
  private output: Output | null = null;
  private music: Music | null = null;
  /** The pieces that are expected soon. */
  private expected: readonly Music[] = [];
  private onPrepared = (): void => {};
  /** Only the piece that is set and those expected are kept, since each takes tens of megabytes. */
  private readonly loops = new Map<Music, Loops>();
  /** One piece is rendered at a time, so that hurrying through screens queues no work for pieces already passed. */
  private rendering: Music | null = null;
  private inCombat = false;
  private muffle: Muffle = 'none';
  private volumes: Volumes = { master: 1, music: 1, effects: 1, voices: 1 };
  private isMono = false;

  constructor(autoplay: boolean) {
    this.device = new AudioDevice(autoplay, (context) => {
      this.output = context && this.createOutput(context);
    });
    this.synth.onmessage = ({ data }: MessageEvent<Rendered>): void => this.receive(data);
  }

  hear(events: readonly GameEvent[], listener: Listener): void {
    const output = this.liveOutput();
    if (!output) return;
    const { unmuffled, world } = output.mixer;
    for (const event of events) {
      output.cues.play(cueOf(event), place(event, listener), cues[event.type].warning ? unmuffled : world);
    }
  }

  playMenu(cue: UiCue): void {
    const output = this.liveOutput();
    output?.cues.play(cue, { gain: 1, pan: 0 }, output.mixer.unmuffled);
  }

  speak(speaker: Speaker): void {
    const output = this.liveOutput();
    output?.cues.play(`${speaker} speaks`, { gain: 1, pan: 0 }, output.mixer.voices);
  }

  setMusic(music: Music | null): void {
    if (music === this.music) return;
    this.music = music;
    if (music === null || !this.expected.includes(music)) this.expected = [];
    this.output?.music.stop();
    this.startMusic(this.output?.music);
    this.updateLoops();
  }

  prepareMusic(pieces: readonly Music[]): Promise<void> {
    return new Promise((resolve) => {
      setTimeout(resolve, pieces.length * longestPreparationMs);
      this.expected = pieces;
      this.onPrepared = resolve;
      this.updateLoops();
    });
  }

  setCombat(inCombat: boolean): void {
    if (inCombat === this.inCombat) return;
    this.inCombat = inCombat;
    this.output?.music.setCombat(inCombat);
  }

  setMuffle(muffle: Muffle): void {
    if (muffle === this.muffle) return;
    this.muffle = muffle;
    this.output?.mixer.setMuffle(muffle);
  }

  setVolumes({ master, music, effects, voices }: Volumes): void {
    const old = this.volumes;
    if (master === old.master && music === old.music && effects === old.effects && voices === old.voices)
      return;
    this.volumes = { master, music, effects, voices };
    this.output?.mixer.setVolumes(this.volumes);
  }

  setMono(isMono: boolean): void {
    if (isMono === this.isMono) return;
    this.isMono = isMono;
    this.output?.mixer.setMono(isMono);
  }

  liveNodes(): number {
    return this.output
      ? this.output.mixer.nodeCount + this.output.cues.nodeCount + this.output.music.nodeCount
      : 0;
  }

  /** In the order in which they are rendered. */
  private get piecesToKeep(): readonly Music[] {
    return this.music ? [...this.expected, this.music] : this.expected;
  }

  /** Drops the loops that are no longer needed, ends a wait that is over, and asks for the next piece that is missing. */
  private updateLoops(): void {
    const { loops, piecesToKeep } = this;
    for (const music of loops.keys()) if (!piecesToKeep.includes(music)) loops.delete(music);
    if (this.expected.every((music) => loops.has(music))) this.onPrepared();
    if (this.rendering) return;
    this.rendering = piecesToKeep.find((music) => !loops.has(music)) ?? null;
    if (this.rendering) this.synth.postMessage(this.rendering);
  }

  private startMusic(player: MusicPlayer | undefined): void {
    const loops = this.music && this.loops.get(this.music);
    if (loops) player?.start(loops);
  }

  private receive(rendered: Rendered): void {
    if ('cue' in rendered) {
      this.buffers.set(rendered.cue, toBuffer([rendered.signal]));
      this.device.open();
      return;
    }
    this.rendering = null;
    const { music, base, combat } = rendered;
    if (this.piecesToKeep.includes(music))
      this.loops.set(music, { base: toBuffer(base), combat: combat && toBuffer(combat) });
    if (music === this.music) this.startMusic(this.output?.music);
    this.updateLoops();
  }

  /** The output, if a cue started now would be heard now. */
  private liveOutput(): Output | null {
    this.device.open();
    return this.device.isStopped ? null : this.output;
  }

  private createOutput(context: AudioContext): Output {
    const mixer = new Mixer(context);
    const music = new MusicPlayer(mixer);
    mixer.setVolumes(this.volumes);
    mixer.setMono(this.isMono);
    mixer.setMuffle(this.muffle);
    music.setCombat(this.inCombat);
    this.startMusic(music);
    return { mixer, music, cues: new CuePlayer(mixer, this.buffers) };
  }
}

const silence: Sound = {
  hear() {},
  playMenu() {},
  speak() {},
  setMusic() {},
  async prepareMusic() {},
  setCombat() {},
  setMuffle() {},
  setVolumes() {},
  setMono() {},
  liveNodes: () => 0,
};

/** `autoplay` says that sound may start before the first press, as it may in Electron but not on the web. */
export function createSound({ autoplay }: { readonly autoplay: boolean }): Sound {
  // Privacy settings can turn Web Audio off.
  return typeof AudioContext === 'undefined' ? silence : new WebSound(autoplay);
}
