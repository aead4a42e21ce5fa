/** Push, pop and call. */
import { bit } from '#shared/command';
import { type Echo, eraseEchoes } from '../hero/echoes';
import { chargeOf } from '../hero/gear-chart';
import type { Hero, Rewound } from '../hero/hero';
import { noFloor } from '../motion';
import { fits } from '../physics/collision';
import { isSuppressed } from '../props/fields';
import { isInRelay } from '../props/relay';
import { tuning } from '../tuning';
import { CalledEcho } from './called-echo';
import { bankScopes, fitsOnceRestored, restoreScopes } from './scope-bank';

/** Runs before the hero's own step, so the tick of a pop plays out just as the tick of its push did. */
export function useEchoes(hero: Hero): void {
  const { input } = hero;
  if (hero.echoes.length > 0 || hero.world.registry.called.length > 0) eraseInNullFields(hero);
  if (input.clearTicks > 0) holdToClear(hero);
  if (input.pop > 0 && input.take('pop')) popEcho(hero);
  if (input.push > 0 && input.take('push')) pushEcho(hero);
  if (input.call > 0 && input.take('call')) callEcho(hero);
}

/** A field erases every echo of a hero who enters it, and any echo that it is switched on over. */
function eraseInNullFields(hero: Hero): void {
  const { world, echoes } = hero;
  if (isSuppressed('echoes', world, hero.motion)) hero.loseEchoes();
  for (let index = 0; index < echoes.length; index++) {
    const echo = echoes[index] as Echo;
    if (isSuppressed('echoes', world, echo.hero)) eraseOne(hero, echo);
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
  else if (--input.clearTicks === 0) hero.loseEchoes();
}

function pushEcho(hero: Hero): void {
  const { world, input, moves, gear } = hero;
  const isFull = hero.echoes.length + hero.called.length >= world.inventory.echoSlots;
  // Speed from a relay cannot be banked again, or a few echoes would climb for ever.
  const isRelayed = hero.relayPops > 0 || isInRelay(hero);
  if (isFull || isRelayed || isSuppressed('echoes', world, hero)) {
    hero.announce('echoRefused');
    if (isFull) input.clearTicks = tuning.clearEchoesTicks;
    return;
  }
  const needs = moves.topmost('needs') | gear.data.needs | (input.jump > 0 ? bit.jump : 0);
  const echo: Echo = {
    hero: { ...hero.saveRewound(), chargeCopies: 0 },
    moves: moves.snapshot(),
    gear: gear.snapshot(),
    input: input.save(),
    needs: (input.held | input.graced) & needs,
    tick: world.tick,
    bank: bankScopes(hero),
  };
  hero.echoes = [...hero.echoes, echo];
  if (chargeOf(gear) !== undefined) payForCharge(hero);
  hero.announce('echoPush', hero.vx, hero.vy);
}

/** A charge can be copied a few times, and a copy not at all. After that a push takes the charge itself. */
function payForCharge(hero: Hero): void {
  if (hero.chargeCopies > 0) hero.chargeCopies--;
  else hero.gear.send('chargeTaken');
}

function popEcho(hero: Hero): void {
  const { world, x, y, height, middleY } = hero;
  const echo = hero.echoes.at(-1);
  const isRelayed = isInRelay(hero);
  if (!echo || !(isRelayed || fitsOnceRestored(world, echo))) {
    hero.announce('echoRefused');
    return;
  }
  hero.echoes = hero.echoes.slice(0, -1);
  hero.resume(echo);
  hero.input.resume(echo.input, echo.needs);
  if (isRelayed) Object.assign(hero, { x, y, height, droppingThrough: [], relayPops: 1 });
  if (echo.bank) restoreScopes(hero, echo.bank);
  hero.arrive();
  if (isRelayed) finishRelay(hero, echo.hero);
  else hero.announce('echoPop', hero.x - x, hero.middleY - middleY);
}

/** A relayed move should do what a player meant by banking it, though their push was not perfect to the tick. */
function finishRelay(hero: Hero, banked: Rewound): void {
  // A move banked in the air has its first tick there, so that a Dive strikes the floor underfoot.
  if (banked.floor === noFloor) hero.floor = noFloor;
  else hero.coyoteTicks = tuning.relayCoyoteTicks + 1;
  if (hero.throwSpeed > 0) hero.vy = -hero.throwSpeed;
  hero.announce('echoRelay', hero.x - banked.x, hero.middleY - (banked.y - banked.height / 2));
}

function callEcho(hero: Hero): void {
  const { world } = hero;
  const echo = hero.echoes.at(-1);
  const mayCall = world.inventory.moves.includes('call');
  if (!mayCall || !echo || !fits(world, echo.hero.x, echo.hero.y, echo.hero.width, echo.hero.height)) {
    hero.announce('echoRefused');
    return;
  }
  hero.echoes = hero.echoes.slice(0, -1);
  CalledEcho.setOff(hero, echo);
}
