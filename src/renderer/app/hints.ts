import type { Sound } from '#audio/sound';
import { parseReplay } from '#game/replay/parse';
import type { Replay } from '#game/replay/replay';
import type { Run } from '#game/timeline/run';
import type { Puzzle } from '#game/world/markers';
import { World } from '#game/world/world';
import { wordsIn } from '#level/level-words';
import type { Journey } from '#screens/journey';
import type { GhostButtons, RoomHints } from '#screens/play/hints.tsx';
import { checkRun } from '#screens/sharing/check-run';
import { bit, type Command } from '#shared/command';
import { pictureHeight, pictureWidth } from '#shared/units';
import { puzzleAt, type Way, wayThrough } from '#solver/way-through';
import type { View } from '#view/view';
import { t } from '#words';
import type { Library } from './library';

interface HintParts {
  readonly library: Pick<Library, 'route' | 'proof'>;
  readonly journey: Pick<Journey, 'loaded'>;
  readonly play: { readonly run: Run | undefined };
  readonly view: Pick<View, 'showGhostWorld' | 'endGhostWorld' | 'afterStep' | 'jumpInTime' | 'toWorld'>;
  readonly sound: Pick<Sound, 'hear'>;
  readonly refresh: () => void;
}

/** The ghost stands still for this long before it sets off, and after each push, pop or call. */
const pauseTicks = 36;
/** An author's run that takes longer than this to check is left out. */
const patienceMs = 10_000;
const verbs = bit.push | bit.pop | bit.call;

/** The hints of the room that the player is in, and the ghost that plays it in a world of its own. */
export class Hints {
  /** For each player's ghost. */
  buttons: readonly GhostButtons[] = [];
  /** How many of its hints each room has given. */
  private given = new WeakMap<Puzzle, number>();
  private showing: Iterator<void> | undefined;

  constructor(private readonly parts: HintParts) {}

  /** None outside a puzzle. */
  get room(): RoomHints | undefined {
    const { play, refresh } = this.parts;
    const world = play.run?.world;
    const puzzle = world && puzzleAt(world.level, world.party.leader);
    if (!puzzle) return undefined;
    const texts = [puzzle.nudge, puzzle.plan].filter((text) => text.trim() !== '');
    const given = this.given.get(puzzle) ?? 1;
    return {
      given: texts.slice(0, given).map((text) => t(wordsIn(world.level, text))),
      hasMore: given < texts.length,
      giveMore: () => {
        this.given.set(puzzle, given + 1);
        refresh();
      },
      findWay: async () => wayThrough(world.level, puzzle, await this.routes(world), world.channels.latched),
    };
  }

  /** Another save is being played, whose player has not asked for the plans that the last one read. */
  forget(): void {
    this.given = new WeakMap();
  }

  start(way: Way): void {
    const { run } = this.parts.play;
    if (!run) return;
    const world = new World(run.level);
    world.restore(way.from);
    const players = way.commands.some(({ length }) => length > 1) ? [0, 1] : [0];
    this.buttons = players.map((player) => ({
      used: way.commands.reduce((bits, commands) => bits | (commands[player]?.held ?? 0), 0),
      held: 0,
    }));
    this.parts.view.showGhostWorld(world);
    this.showing = this.playOverAndOver(world, way);
  }

  tick(): void {
    this.showing?.next();
  }

  stop(): void {
    this.showing = undefined;
    this.parts.view.endGhostWorld();
  }

  /** It yields once a tick. */
  private *playOverAndOver(world: World, { from, commands }: Way): Generator<void> {
    const { view, sound } = this.parts;
    for (;;) {
      yield* wait(pauseTicks);
      for (const each of commands) {
        world.step(each);
        view.afterStep();
        sound.hear(world.events, view.toWorld(pictureWidth / 2, pictureHeight / 2));
        yield* wait(this.hold(each) & verbs ? pauseTicks : 1);
      }
      this.hold([]);
      yield* wait(pauseTicks);
      world.restore(from);
      view.jumpInTime();
    }
  }

  /** Lights the buttons that are held, and returns those that anybody has just pressed. */
  private hold(commands: readonly Command[]): number {
    const before = this.buttons;
    const heldBy = (player: number): number => commands[player]?.held ?? 0;
    if (before.every(({ held }, player) => held === heldBy(player))) return 0;
    this.buttons = before.map(({ used }, player) => ({ used, held: heldBy(player) }));
    this.parts.refresh();
    return before.reduce((pressed, { held }, player) => pressed | (heldBy(player) & ~held), 0);
  }

  /** A player's own map has only its author's run. The game's have a route, and a proof that takes the cogs. */
  private async routes({ level }: World): Promise<Replay[]> {
    const { library, journey } = this.parts;
    const authors = journey.loaded && 'level' in journey.loaded ? journey.loaded.authorsRun : undefined;
    if (authors !== undefined) {
      const isProof = (await checkRun(level, authors, AbortSignal.timeout(patienceMs))) !== undefined;
      return isProof ? [parseReplay(authors)] : [];
    }
    const texts = await Promise.all([library.route(level.id), library.proof(level.id)]);
    return texts.flatMap((text) => (text === undefined ? [] : parseReplay(text)));
  }
}

function* wait(ticks: number): Generator<void> {
  for (let tick = 0; tick < ticks; tick++) yield;
}
