import type { GameEvent } from '#game/events';
import { CuePlayer } from './cue-player';
import { type CueName, cues } from './cues';
import { Mixer, toBuffer } from './mixer';
import { MusicPlayer, type Recording } from './music-player';
import { place } from './placement';
import type { Listener, MenuCue, Muffle, Music, Sound, Volumes } from './sound';
import type { Delivery } from './studio.worker';
import { sampleRate } from './synth/signal';

interface Output {
  readonly mixer: Mixer;
  readonly cues: CuePlayer;
  readonly music: MusicPlayer;
}

/** Remembers what is wanted, and makes it so as soon as the browser allows sound and the samples are ready. */
class WebSound implements Sound {
  private readonly studio = new Worker(new URL('./studio.worker.ts', import.meta.url), { type: 'module' });
  private readonly buffers = new Map<CueName, AudioBuffer>();
  private output: Output | null = null;
  private music: Music | null = null;
  private recording: Recording | null = null;
  /** One piece is made at a time, so that hurrying through screens queues no work for pieces already passed. */
  private ordered: Music | null = null;
  private inCombat = false;
  private muffle: Muffle = 'none';
  private volumes: Volumes = { master: 1, music: 1, effects: 1 };

  constructor(private readonly autoplay: boolean) {
    this.studio.onmessage = ({ data }: MessageEvent<Delivery>): void => this.receive(data);
    for (const type of ['keydown', 'pointerdown', 'pointerup', 'focus', 'visibilitychange']) {
      addEventListener(type, () => this.followPage(), { capture: true });
    }
  }

  hear(events: readonly GameEvent[], listener: Listener): void {
    if (!this.output) this.followPage();
    if (!this.output) return;
    const { clear, world } = this.output.mixer;
    for (const event of events) {
      this.output.cues.play(event.type, place(event, listener), cues[event.type].warning ? clear : world);
    }
  }

  playMenu(cue: MenuCue): void {
    // A pad's press allows sound too, but raises no event.
    this.followPage();
    this.output?.cues.play(cue, { gain: 1, pan: 0 }, this.output.mixer.clear);
  }

  setMusic(music: Music | null): void {
    if (music === this.music) return;
    this.music = music;
    this.recording = null;
    this.output?.music.stop();
    this.orderMusic();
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

  setVolumes({ master, music, effects }: Volumes): void {
    const old = this.volumes;
    if (master === old.master && music === old.music && effects === old.effects) return;
    this.volumes = { master, music, effects };
    this.output?.mixer.setVolumes(this.volumes);
  }

  liveNodes(): number {
    return this.output
      ? this.output.mixer.nodeCount + this.output.cues.nodeCount + this.output.music.nodeCount
      : 0;
  }

  private orderMusic(): void {
    if (this.ordered || !this.music) return;
    this.ordered = this.music;
    this.studio.postMessage(this.music);
  }

  private receive(delivery: Delivery): void {
    if ('cue' in delivery) {
      this.buffers.set(delivery.cue, toBuffer([delivery.signal]));
      if (!this.output) this.followPage();
      return;
    }
    this.ordered = null;
    if (delivery.music === this.music) {
      this.recording = {
        base: toBuffer(delivery.base),
        combat: delivery.combat && toBuffer(delivery.combat),
      };
      this.output?.music.start(this.recording);
    } else this.orderMusic();
  }

  /** Sound runs while the page shows. A context made before the first press would only earn a console warning. */
  private followPage(): void {
    if (!this.autoplay && !navigator.userActivation.hasBeenActive) return;
    this.output ??= this.openOutput();
    const { context } = this.output.mixer;
    void (document.hidden ? context.suspend() : context.resume());
  }

  private openOutput(): Output {
    const mixer = new Mixer(new AudioContext({ sampleRate }));
    const music = new MusicPlayer(mixer);
    mixer.setVolumes(this.volumes);
    mixer.setMuffle(this.muffle);
    music.setCombat(this.inCombat);
    if (this.recording) music.start(this.recording);
    return { mixer, music, cues: new CuePlayer(mixer, this.buffers) };
  }
}

/** `autoplay` says that sound may start before the first press, as it may in Electron but not on the web. */
export function createSound({ autoplay }: { readonly autoplay: boolean }): Sound {
  return new WebSound(autoplay);
}
