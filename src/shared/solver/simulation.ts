import type { Echo } from '#game/hero/echoes';
import type { Hero } from '#game/hero/hero';
import { InputBuffer } from '#game/hero/input-buffer';
import { World } from '#game/world/world';
import type { Level } from '#level/level';
import { bit, type Command } from '#shared/command';

/** What a search can be made to do without. With no `resume`, an echo keeps its place and loses its move. */
export type Ability = 'push' | 'resume' | 'call';

/** The world that a search plays in. It withholds what is forbidden, whatever the search presses. */
export class Simulation {
  readonly world: World;
  private readonly allowed: number;

  constructor(
    level: Level,
    private readonly without: readonly Ability[] = [],
  ) {
    this.world = new World(level);
    const pushing = without.includes('push') ? bit.push | bit.pop | bit.call : 0;
    this.allowed = ~(pushing | (without.includes('call') ? bit.call : 0));
  }

  get hero(): Hero {
    return this.world.heroes[0] as Hero;
  }

  /** Whether the search may press these buttons. */
  allows(buttons: number): boolean {
    return (buttons & ~this.allowed) === 0;
  }

  step(commands: readonly Command[]): void {
    const { world, hero } = this;
    const before = hero.echoes.length;
    world.step(commands);
    if (hero.echoes.length > before && this.without.includes('resume'))
      hero.echoes = hero.echoes.with(-1, atRest(hero, hero.echoes.at(-1) as Echo));
  }
}

/** The echo of a hero who had been put down in the same place, with no speed, move or charge. */
function atRest(hero: Hero, echo: Echo): Echo {
  const { events } = hero.world;
  const [actual, eventCount] = [hero.snapshot(), events.length];
  Object.assign(hero.input, new InputBuffer().save());
  hero.gear.send('reset');
  hero.standAt(echo.hero.x, echo.hero.y);
  hero.coyoteTicks = hero.kickTicks = hero.liftX = hero.liftY = 0;
  hero.moves.settle();
  const rested = {
    hero: hero.saveRewound(),
    moves: hero.moves.snapshot(),
    gear: hero.gear.snapshot(),
    input: hero.input.save(),
  };
  hero.restore(actual);
  events.length = eventCount;
  return { ...echo, ...rested, needs: 0 };
}
