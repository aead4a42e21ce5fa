import type { EventType } from '#game/events';
import type { Speaker } from '#game/props/speech';
import type { Point } from '#level/level';
import type { Painter } from '#view/painter';
import { type Message, msgIn } from '#words';
import type { ScriptLine } from '../speech/script';

/** How far a shot has got: as a share of its length, from 0 to 1, and in ticks. */
export interface ShotTime {
  readonly share: number;
  readonly ticks: number;
  /** The ticks since the cutscene began, for whatever goes on from one shot to the next. */
  readonly clock: number;
}

export interface Scene {
  /** A close-up is drawn at twice the size. */
  readonly zoom: 1 | 2;
  /** The point of the scene at the picture's top left, if not the origin. */
  corner?(time: ShotTime): Point;
  paint(painter: Painter, time: ShotTime): void;
}

/** One of the world's sounds, and how far through a shot it comes. */
export type ShotSound = readonly [share: number, sound: EventType];

/** One step of a cutscene. It lasts as long as its line, or for so many ticks of silence. */
export type Shot = { readonly scene: Scene; readonly sounds?: readonly ShotSound[] } & (
  | { readonly line: ScriptLine }
  | { readonly ticks: number }
);

type Character = Exclude<Speaker, 'you' | 'stranger'>;

const names: Readonly<Record<Character, Message>> = {
  ladle: msgIn('speaker', 'Ladle'),
  sluice: msgIn('speaker', 'Sluice'),
  folio: msgIn('speaker', 'Folio'),
  tally: msgIn('speaker', 'Tally'),
  forgemaster: msgIn('speaker', 'Forgemaster'),
  leviathan: msgIn('speaker', 'Leviathan'),
  redactor: msgIn('speaker', 'Redactor'),
  recursor: msgIn('speaker', 'Recursor'),
};

export function say(who: Character, words: Message, scene: Scene): Shot {
  return { scene, line: { speaker: { who, name: names[who] }, words } };
}

export function narrate(words: Message, scene: Scene): Shot {
  return { scene, line: { words } };
}
