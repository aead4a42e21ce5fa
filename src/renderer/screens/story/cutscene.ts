import type { EventType } from '#game/events';
import type { Batch } from '#view/gpu/batch';
import { paintMagnified } from '#view/magnify';
import { show } from '../speech/script';
import { type SpokenLine, ticksToSay, Utterance, type Voice } from '../speech/utterance';
import type { Shot } from './shot';

interface CutsceneParts {
  readonly voice: Voice;
  readonly play: (sound: EventType) => void;
  /** Whether a shot with a line stays until `next`. */
  readonly waits: () => boolean;
  /** Told when it starts and stops, so that the canvas is uncovered meanwhile. */
  readonly onShow: (isShowing: boolean) => void;
  /** Told when there are other words to show. */
  readonly onChange: () => void;
}

const lengthOf = (shot: Shot): number => ('line' in shot ? ticksToSay(show(shot.line)) : shot.ticks);

/** Plays a list of shots. Once it is over it holds the last picture, for the curtain to come down on. */
export class Cutscene {
  isOver = false;
  private shots: readonly Shot[] = [];
  private ticks = 0;
  private clock = 0;
  private utterance: Utterance | undefined;

  constructor(private readonly parts: CutsceneParts) {}

  get isShowing(): boolean {
    return this.shots.length > 0;
  }

  get spoken(): SpokenLine | undefined {
    return this.utterance?.spoken;
  }

  start(shots: readonly Shot[]): void {
    this.isOver = false;
    this.clock = 0;
    this.cutTo(shots);
    this.parts.onShow(true);
  }

  tick(): void {
    const [shot] = this.shots;
    if (!shot) return;
    this.clock++;
    for (const [share, sound] of shot.sounds ?? [])
      if (Math.floor(share * lengthOf(shot)) === this.ticks) this.parts.play(sound);
    const said = this.spoken?.said;
    this.utterance?.tick();
    const isWaiting = this.utterance && this.parts.waits();
    if (++this.ticks >= lengthOf(shot) && !isWaiting) this.next();
    else if (this.spoken?.said !== said) this.parts.onChange();
  }

  next(): void {
    if (this.shots.length > 1) this.cutTo(this.shots.slice(1));
    else this.skip();
    this.parts.onChange();
  }

  skip(): void {
    this.isOver = true;
  }

  stop(): void {
    this.cutTo([]);
    this.parts.onShow(false);
  }

  paint(batch: Batch): void {
    const [shot] = this.shots;
    if (!shot) return;
    const { scene } = shot;
    const ticks = Math.min(this.ticks, lengthOf(shot));
    const time = { ticks, clock: this.clock, share: ticks / lengthOf(shot) };
    const corner = scene.corner?.(time) ?? { x: 0, y: 0 };
    paintMagnified(batch, corner, scene.zoom, (painter) => scene.paint(painter, time));
  }

  private cutTo(shots: readonly Shot[]): void {
    const [shot] = shots;
    this.shots = shots;
    this.ticks = 0;
    this.utterance = shot && 'line' in shot ? new Utterance(shot.line, this.parts.voice) : undefined;
  }
}
