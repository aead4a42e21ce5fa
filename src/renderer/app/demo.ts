import { parseReplay } from '#game/replay/parse';
import { ticksOf } from '#game/replay/replay';
import { World } from '#game/world/world';
import { campaignParts } from '#level/campaign';
import { type Command, command } from '#shared/command';
import { ticksPerSecond } from '#shared/units';
import type { View } from '#view/view';
import type { Library } from './library';
import type { Page } from './page';

/** The title is up and taking input for this long before any level is read. */
const openingPause = ticksPerSecond / 2;
const sceneTicks = 25 * ticksPerSecond;
const standStill = [command()];

/** Every zone's first level, then every zone's second, and so on. The bosses and the Return are left to be met in play. */
const programme = [0, 1, 2, 3].flatMap((floor) =>
  campaignParts.flatMap(({ setting, levels }) => (setting === 'return' ? [] : (levels[floor] ?? []))),
);

interface Showing {
  readonly world: World;
  readonly route: Iterator<readonly Command[], void>;
}

/** Plays the campaign's routes behind the title, with no sound. */
export class Demo {
  /** Holds one picture, for reduced motion. */
  isStill = false;
  private scene: Showing | undefined;
  /** The next scene, once it is read. It goes up on a tick, so never over another screen. */
  private next: Showing | undefined;
  private turn = 0;
  private ticksToNext = 0;

  constructor(
    private readonly library: Pick<Library, 'load' | 'route'>,
    private readonly view: Pick<View, 'show' | 'afterStep'>,
    private readonly page: Pick<Page, 'show'>,
  ) {}

  get showing(): boolean {
    return this.scene !== undefined;
  }

  start(): void {
    this.ticksToNext = openingPause;
  }

  tick(): void {
    const { view, page } = this;
    if (this.isStill && this.scene) return;
    if (this.next) {
      this.scene = this.next;
      this.next = undefined;
      this.ticksToNext = sceneTicks;
      view.show(this.scene.world);
      page.show(this.scene.world.level.zone);
    }
    if (--this.ticksToNext === 0) void this.readNext();
    if (!this.scene) return;
    const { world, route } = this.scene;
    world.step(route.next().value ?? standStill);
    view.afterStep();
    if (world.finished) this.ticksToNext = Math.min(this.ticksToNext, 1);
  }

  stop(): void {
    this.scene = undefined;
    this.page.show(undefined);
  }

  private async readNext(): Promise<void> {
    const { library } = this;
    const id = programme[this.turn++ % programme.length] as string;
    const [loaded, route] = await Promise.all([library.load(id), library.route(id)]);
    if (!('level' in loaded) || route === undefined) {
      // The title does well enough without, and the next level may be had.
      this.ticksToNext = sceneTicks;
      return;
    }
    this.next = { world: new World(loaded.level), route: ticksOf(parseReplay(route).spans) };
  }
}
