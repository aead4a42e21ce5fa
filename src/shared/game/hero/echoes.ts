import { bit } from '#shared/command';
import type { MachineSnapshot } from '#state';
import { fits, fitsShifted } from '../physics/collision';
import { isSuppressed } from '../props/fields';
import type { SavedState } from '../saved-state';
import { tuning } from '../tuning';
import type { Hero, Rewound } from './hero';
import type { InputBuffer } from './input-buffer';

/** A hero as it was at a push, with both machines and their timers. */
export interface Echo {
  readonly hero: Rewound;
  readonly moves: MachineSnapshot;
  readonly gear: MachineSnapshot;
  readonly input: SavedState<InputBuffer>;
  /** The buttons that the move depends on, as bits. */
  readonly needs: number;
  /** The world's tick when it was pushed. No two of a hero's echoes share it. */
  readonly tick: number;
}

/** Runs first in the hero's tick, so the tick of a pop plays out just as the tick of its push did. */
export function useEchoes(hero: Hero): void {
  if (hero.echoes.length > 0) eraseInNullFields(hero);
  if (hero.input.clearTicks > 0) holdToClear(hero);
  if (hero.input.take('pop')) popEcho(hero);
  if (hero.input.take('push')) pushEcho(hero);
}

export function eraseEchoes(hero: Hero, doomed: (echo: Echo) => boolean = () => true): void {
  for (const { hero: image } of hero.echoes.filter(doomed)) {
    const y = image.y - image.height / 2;
    hero.world.events.push({ type: 'echoErased', source: hero.id, x: image.x, y, dx: 0, dy: 0 });
  }
  hero.echoes = hero.echoes.filter((echo) => !doomed(echo));
}

/** A field erases every echo of a hero who enters it, and any echo that it is switched on over. */
function eraseInNullFields(hero: Hero): void {
  const { world, echoes } = hero;
  const all = isSuppressed('echoes', world, hero);
  for (let index = 0; index < echoes.length; index++) {
    const echo = echoes[index] as Echo;
    if (all || isSuppressed('echoes', world, echo.hero)) eraseOne(hero, echo);
  }
}

/** Kept apart so that the loop, which runs each tick, holds no closure to allocate. */
function eraseOne(hero: Hero, echo: Echo): void {
  eraseEchoes(hero, (other) => other === echo);
}

/** Without this, an echo forgotten far behind could be freed only by popping into it and walking back. */
function holdToClear(hero: Hero): void {
  const { input } = hero;
  if (!input.holds('push')) input.clearTicks = 0;
  else if (--input.clearTicks === 0) eraseEchoes(hero);
}

function pushEcho(hero: Hero): void {
  const { world, input, moves, gear } = hero;
  if (hero.echoes.length >= world.inventory.echoSlots || isSuppressed('echoes', world, hero)) {
    hero.announce('echoRefused');
    input.clearTicks = tuning.clearEchoesTicks;
    return;
  }
  const needs = moves.topmost('needs') | gear.data.needs | (input.jump > 0 ? bit.jump : 0);
  const echo: Echo = {
    hero: hero.saveRewound(),
    moves: moves.snapshot(),
    gear: gear.snapshot(),
    input: input.save(),
    needs: (input.held | input.graced) & needs,
    tick: world.tick,
  };
  hero.echoes = [...hero.echoes, echo];
  hero.announce('echoPush', hero.vx, hero.vy);
}

function popEcho(hero: Hero): void {
  const echo = hero.echoes.at(-1);
  if (!echo || !fits(hero.world, echo.hero.x, echo.hero.y, echo.hero.width, echo.hero.height)) {
    hero.announce('echoRefused');
    return;
  }
  const { x, middleY } = hero;
  hero.echoes = hero.echoes.slice(0, -1);
  Object.assign(hero, echo.hero);
  hero.moves.restore(echo.moves);
  hero.gear.restore(echo.gear);
  hero.input.resume(echo.input, echo.needs);
  regainFooting(hero);
  hero.placeAt(hero.x, hero.y);
  hero.world.registry.lookAround();
  // The world did not rewind: the floor it stood on may be gone.
  hero.sense();
  hero.announce('echoPop', hero.x - x, hero.middleY - middleY);
}

/** If the platform it stood on has since risen round its legs, it stands on that rather than drop through. */
function regainFooting(hero: Hero): void {
  const floor = hero.ride;
  if (!floor || !hero.overlaps(floor)) return;
  if (floor.top > hero.middleY && fitsShifted(hero, 0, floor.top - hero.y)) hero.y = floor.top;
}
