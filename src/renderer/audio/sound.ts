import type { GameEvent } from '#game/events';
import type { Speaker } from '#game/props/speech';
import type { scores } from './music/scores';

export type UiCue = 'move' | 'confirm' | 'back' | 'refuse' | 'pause' | 'reward' | 'levelComplete';
export type Music = keyof typeof scores;
export type Muffle = 'none' | 'water' | 'pause';

/** Each from 0 to 1, as a slider shows it. */
export interface Volumes {
  readonly master: number;
  readonly music: number;
  readonly effects: number;
  readonly voices: number;
}

/** Where sounds are heard from, in world pixels: the middle of the picture. */
export interface Listener {
  readonly x: number;
  readonly y: number;
}

/** All that the screens ask of the audio. The setters do nothing unless the value changed, so call them freely. */
export interface Sound {
  /** Plays one tick's events, panned and faded by where they happened. */
  hear(events: readonly GameEvent[], listener: Listener): void;
  playMenu(cue: UiCue): void;
  /** Plays one syllable of speech. */
  speak(speaker: Speaker): void;
  /** Cross-fades to a piece, or to silence. Asking for the piece that is playing does not restart it. */
  setMusic(music: Music | null): void;
  /**
   * Renders the pieces that are soon to be set, and keeps them until any other is. Each takes a core for about half
   * a second. It resolves once that is done, or has taken too long to wait for.
   */
  prepareMusic(pieces: readonly Music[]): Promise<void>;
  setCombat(inCombat: boolean): void;
  setMuffle(muffle: Muffle): void;
  setVolumes(volumes: Volumes): void;
  /** Puts the whole mix in both speakers. */
  setMono(isMono: boolean): void;
  /** How many Web Audio nodes are connected now. */
  liveNodes(): number;
}
