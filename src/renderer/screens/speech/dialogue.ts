import type { Hero } from '#game/hero/hero';
import { Keeper } from '#game/props/keeper';
import { type Line, type Speech, speechForm } from '#game/props/speech';
import type { World } from '#game/world/world';
import { footOf } from '#level/geometry';
import { lineIn, type ShownLine, show } from './script';
import { type SpokenLine, Utterance, type Voice } from './utterance';

/** Speaks a level's lines as play goes on. It only reads the world, so no run or replay depends on it. */
export class Dialogue {
  private utterance: Utterance | undefined;
  private waiting: Line[] = [];
  private unheard: readonly Speech[];

  /** `heard` has a key for each speech that is not to be given again. It outlasts the run, and this adds to it. */
  constructor(
    private readonly world: World,
    private readonly voice: Voice,
    private readonly heard: Set<string>,
  ) {
    // A channel that a checkpoint has saved came on in an earlier run.
    this.unheard = world.level.objects
      .filter(speechForm.owns)
      .filter((speech) => !heard.has(this.keyOf(speech)) && !world.channels.powered(speech.channel));
  }

  get spoken(): SpokenLine | undefined {
    return this.utterance?.spoken;
  }

  /** The line being spoken, and those still to come. */
  get remaining(): ShownLine[] {
    return this.utterance
      ? [this.utterance.line, ...this.waiting.map((line) => show(lineIn(this.world.level, line)))]
      : [];
  }

  /** A keeper who could be spoken to now. */
  keeperBeside(heroes: readonly Hero[]): Keeper | undefined {
    if (this.utterance) return undefined;
    return this.world.registry.props.find(
      (prop): prop is Keeper => prop instanceof Keeper && heroes.some((hero) => prop.wouldAnswer(hero)),
    );
  }

  /** A player's tap of Up skips the line being spoken, or else speaks to a keeper. */
  tap(hero: Hero): void {
    this.waiting.push(...(this.keeperBeside([hero])?.lines ?? []));
    this.nextLine();
  }

  /** Call after every tick of the world. If lines wait, only a tap ends one. */
  tick(linesWait = false): void {
    for (const speech of this.unheard) if (this.isDue(speech)) this.give(speech);
    if (!this.utterance || (this.utterance.isOver && !linesWait)) this.nextLine();
    this.utterance?.tick();
  }

  private isDue(speech: Speech): boolean {
    const { channels, heroes } = this.world;
    if (speech.channel !== '') return channels.powered(speech.channel);
    const area = { ...footOf(speech), width: speech.width, height: speech.height };
    return heroes.some((hero) => hero.alive && hero.overlaps(area));
  }

  private give(speech: Speech): void {
    this.unheard = this.unheard.filter((each) => each !== speech);
    this.heard.add(this.keyOf(speech));
    this.waiting.push(...speech.lines);
  }

  private nextLine(): void {
    const line = this.waiting.shift();
    this.utterance = line && new Utterance(lineIn(this.world.level, line), this.voice);
  }

  /** It has the words in it, so that an author who changes them hears them again. */
  private keyOf({ id, lines }: Speech): string {
    return JSON.stringify([this.world.level.id, id, lines]);
  }
}
