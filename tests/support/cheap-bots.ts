/** Ways to fight that take no skill. Each bot gives the next command, from the tick, the hero and its enemy. */
import { command } from '#shared/command';
import { seeded } from '#support/masher';
import { aimAt } from './aim-at';

const holding = (...actions) => command(...actions.filter(Boolean));
const toward = (hero, enemy) => (enemy.x < hero.x ? 'left' : 'right');

/** Goes round `[ticks, ...actions]` steps for ever. With a seed, each step may be a tick or two late. */
function rhythm(steps, seed = 0) {
  const random = seeded(seed);
  let [index, left] = [-1, 0];
  return () => {
    while (left === 0) {
      index = (index + 1) % steps.length;
      left = steps[index][0] + (seed === 0 ? 0 : Math.floor(random() * 3));
    }
    left--;
    return steps[index].slice(1);
  };
}

/** Banks one charge, waits for `ready`, and then repeats pop, push, fire and a rest, standing still. */
export function copyingCharges({ press, rest, seed, ready = (_enemy) => true }) {
  const next = rhythm([[press, 'pop'], [press, 'push'], [press, 'fire'], [rest]], seed);
  let started = false;
  return (tick, hero, enemy) => {
    started ||= tick > 50 && ready(enemy);
    return { ...holding(...(started ? next() : ['fire', tick === 50 && 'push'])), aim: aimAt(hero, enemy) };
  };
}

/** Runs at the enemy, jumps, and Dives whenever it is over it and has slowed to `diveAt`. */
export function diveBouncing({ diveAt, seed }) {
  const random = seeded(seed);
  return (tick, hero, enemy) => {
    const gap = Math.abs(enemy.x - hero.x);
    const dives = gap < 18 && hero.y < enemy.top && hero.vy > diveAt && tick % 2 === 0 && random() < 0.8;
    const jumps = hero.onFloor ? gap < 70 && tick % 2 === 0 : true;
    return holding(gap > 4 && toward(hero, enemy), 'run', jumps && 'jump', dives && 'down', dives && 'fire');
  };
}

/** Hops and charges in two fixed rhythms. It faces or aims at the enemy, and takes no other notice of it. */
export function hoppingAndCharging({ hop, hold, aims, seed }) {
  const legs = rhythm([[hop - 4, 'jump'], [4]], seed);
  const hands = rhythm([[hold, 'fire'], [2]], seed);
  return (_tick, hero, enemy) => {
    const turn = !aims && (enemy.x - hero.x) * hero.facing < 0 && toward(hero, enemy);
    return { ...holding(...legs(), ...hands(), turn), aim: aims ? aimAt(hero, enemy) : null };
  };
}

/** Holsters, walks until it is `gap` from the enemy, and presses `fire` over and over. */
export function mashingSlash({ period, gap, seed }) {
  const next = rhythm([[1, 'fire'], [period - 1]], seed);
  return (tick, hero, enemy) => {
    const ahead = (enemy.x - hero.x) * hero.facing;
    return tick === 0
      ? holding('swap')
      : holding(...next(), (ahead > gap || ahead < 0) && toward(hero, enemy));
  };
}

/** Stands still, charging, behind one called guard after another. */
export function callingGuards({ rest, seed }) {
  const next = rhythm([[2, 'block'], [2, 'block', 'push'], [2, 'call'], [rest, 'fire'], [4]], seed);
  return (_tick, hero, enemy) => ({ ...holding(...next()), aim: aimAt(hero, enemy) });
}

/** Every combination of the values listed for each option. */
export const variations = (options) =>
  Object.entries(options).reduce(
    (sofar, [name, values]: [string, unknown[]]) =>
      sofar.flatMap((each) => values.map((value) => ({ ...each, [name]: value }))),
    [{}],
  );

/** Whether a bot beats the scene's first thing, or the phase that it is in, before it dies or the time is up. */
export function wins(scene, bot, ticks = 7200) {
  const { world, hero } = scene;
  const enemy = scene.thing();
  const { phase } = enemy;
  for (let tick = 0; tick < ticks && hero.alive; tick++) {
    world.step([bot(tick, hero, enemy)]);
    if (enemy.gone || enemy.phase !== phase) return true;
  }
  return false;
}

/** Climbs the Leviathan's ledges once it enters the state `waitsFor`, and jumps off the top to Dive on its crown. */
export function climbingToTheCrown({ waitsFor }) {
  let climbing = false;
  return (tick, hero, boss) => {
    const { middle, surface } = boss.arena;
    if (boss.brain.isIn(waitsFor)) climbing = true;
    if (boss.brain.isIn('Geysers')) climbing = false;
    if (!climbing) return holding(hero.onFloor && 'down', hero.x < middle - 80 ? 'right' : 'left');
    const [height, offMiddle] = [surface - hero.y, hero.x - middle];
    const open = boss.brain.hasTag('broken');
    if (open && height > 108 && Math.abs(offMiddle) < 20) return holding('down', tick % 2 === 0 && 'fire');
    // The dock, the second ledge and the third are each a jump above the last.
    const goal = height < 64 ? -160 : open && height >= 112 ? 0 : -100;
    const way = Math.abs(offMiddle - goal) > 4 && (offMiddle < goal ? 'right' : 'left');
    const leaps = height < 112 ? Math.abs(offMiddle - goal) < 70 : open && offMiddle > -50;
    const footed = hero.onFloor || hero.inWater;
    return holding(
      way,
      'run',
      hero.inWater && 'up',
      (footed ? leaps && tick % 4 < 2 : hero.vy < 0) && 'jump',
    );
  };
}
