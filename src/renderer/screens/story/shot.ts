import type { Line } from '#game/props/speech';
import type { Point } from '#level/level';
import type { Painter } from '#view/painter';

/** How far a shot has got: as a share of its length, from 0 to 1, and in ticks. */
export interface ShotTime {
  readonly share: number;
  readonly ticks: number;
}

export interface Scene {
  /** A close-up is drawn at twice the size. */
  readonly zoom: 1 | 2;
  /** The point of the scene at the picture's top left, if not the origin. */
  corner?(time: ShotTime): Point;
  paint(painter: Painter, time: ShotTime): void;
}

/** One step of a cutscene. It lasts as long as its line, or for so many ticks of silence. */
export type Shot = { readonly scene: Scene } & ({ readonly line: Line } | { readonly ticks: number });

export function say(speaker: string, words: string, scene: Scene): Shot {
  return { scene, line: { speaker, words } };
}

export function narrate(words: string, scene: Scene): Shot {
  return say('', words, scene);
}
