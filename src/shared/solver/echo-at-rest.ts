import type { Echo } from '#game/hero/echoes';
import { Hero } from '#game/hero/hero';
import { InputBuffer } from '#game/hero/input-buffer';

/** The echo of a hero who had been put down in the same place, with no speed, move or charge. */
export function atRest(hero: Hero, echo: Echo): Echo {
  const { events } = hero.world;
  const [actual, eventCount] = [hero.snapshot(), events.length];
  Object.assign(hero.input, new InputBuffer().save());
  const { facing, switchSetting } = hero;
  Object.assign(hero, new Hero(hero.world, hero.id).saveRewound(), { facing, switchSetting });
  hero.gear.send('reset');
  hero.standAt(echo.hero.x, echo.hero.y);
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
