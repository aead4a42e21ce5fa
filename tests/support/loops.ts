/**
 * Searches for short loops of input that beat honest play, in damage or in height. A loop is a list of
 * replay lines, such as `4 pop`, that is repeated after a set-up.
 */
import { takeDamage } from '#game/enemies/blows';
import { enemyChart } from '#game/enemies/brain';
import { defineEnemy } from '#game/enemies/enemy';
import { World } from '#game/world/world';
import { command } from '#shared/command';
import { stay } from '#state';
import { floorY, room, thing } from '#support/scene';

const dummy = defineEnemy({
  type: 'dummy',
  width: 20,
  height: 28,
  health: 1e6,
  poise: Number.POSITIVE_INFINITY,
  medium: 'air',
  chart: enemyChart({
    name: 'Dummy',
    initial: 'Stand',
    states: { Stand: { on: { hit: stay(takeDamage) } } },
  }),
});

/** The hero starts in column 20, and the dummy stands in column 22, in reach of the blade. */
const yards = {
  open: {},
  scope: { things: [thing('scope', [12, 8, 10, 12])] },
  relay: { things: [thing('relay', [21, 8, 6, 12])] },
};

export const damageSetUps = {
  none: [],
  charge: ['44 fire', '1 fire push'],
  slash: ['1 swap', '1 fire', '1 push'],
  dive: ['14 right jump', '4 right jump', '1 down fire', '1 push'],
};

/** Shafts 150 tiles deep. A relay stands beside the hero, or over its head, all the way up. */
const shaftRows = 150;
const wall = [19, 0, 1, shaftRows];
const shafts = {
  open: {},
  wall: { wall },
  scope: { things: [thing('scope', [0, 0, 60, shaftRows])] },
  relay: { things: [thing('relay', [21, 0, 30, shaftRows])] },
  relayAndWall: { wall, things: [thing('relay', [21, 0, 30, shaftRows])] },
  relayOverhead: { things: [thing('relay', [0, 0, 60, shaftRows - 2])] },
};

const stepUp = ['1 push', '1 call', '40 jump', '1'];
export const heightSetUps = {
  none: [],
  jump: ['1 jump', '1 jump push'],
  jumps: ['1 jump push', '1 jump', '1 jump push', '1 jump', '1 jump push'],
  stack: [...stepUp, ...stepUp],
};

function shaft({ wall: [column] = [], things = [] }) {
  const level = room({ things, spawn: [20, shaftRows - 1] });
  const { columns, cells: floor } = level;
  const cells = new Uint8Array(columns * (shaftRows + 10));
  cells.set(floor.subarray((floorY / 16) * columns), shaftRows * columns);
  if (column) for (let row = 0; row < shaftRows; row++) cells[row * columns + column] = floor.at(-1);
  return { ...level, rows: shaftRows + 10, cells };
}

const commandsOf = (lines) =>
  lines.flatMap((line) => {
    const [ticks, ...held] = line.split(' ');
    return Array(Number(ticks)).fill([command(...held)]);
  });

/** Plays for so many ticks of the world's clock, in which hit-stop does not count. */
function play(world, setUp, loop, ticks, afterTick?) {
  const [first, repeated] = [commandsOf(setUp), commandsOf(loop)];
  for (let tick = 0; world.clock < ticks && world.deaths === 0 && !world.finished; tick++) {
    world.step(first[tick] ?? repeated[(tick - first.length) % repeated.length]);
    afterTick?.();
  }
}

const yardLevels = Object.fromEntries(Object.entries(yards).map(([name, yard]) => [name, room(yard)]));
const shaftLevels = Object.fromEntries(Object.entries(shafts).map(([name, each]) => [name, shaft(each)]));

/** The damage done in 30 seconds, the set-up included. */
export function damageOf({ place, setUp, loop }) {
  const world = new World(yardLevels[place]);
  const target = dummy.create(world, { ...thing('crawler', [22, 19]), id: 99 });
  world.registry.add(target);
  play(world, damageSetUps[setUp], loop, 1800);
  return dummy.health - target.health;
}

/** The greatest height reached, in tiles. */
export function heightOf({ place, setUp, loop }, ticks = 900) {
  const world = new World(shaftLevels[place]);
  const [hero] = world.heroes;
  let top = hero.y;
  play(world, heightSetUps[setUp], loop, ticks, () => {
    top = Math.min(top, hero.y);
  });
  return shaftRows - top / 16;
}

/** The most that charging and letting go does, in any steady rhythm. */
export function honestDamage() {
  const rhythms = Array.from({ length: 30 }, (_, extra) => 42 + extra).flatMap((hold) =>
    [1, 6, 12].map((rest) => [`${hold} fire`, `${rest}`]),
  );
  return Math.max(...rhythms.map((loop) => damageOf({ place: 'open', setUp: 'none', loop })));
}

const verbs = ['push', 'pop', 'call'];

export const damageSearch = {
  score: damageOf,
  places: Object.keys(yards),
  setUps: Object.keys(damageSetUps),
  buttons: [...verbs, ...verbs, 'fire', 'fire', 'fire', 'swap', 'down', 'jump', 'block', 'left', 'right'],
};

export const heightSearch = {
  score: heightOf,
  places: Object.keys(shafts),
  setUps: Object.keys(heightSetUps),
  buttons: [
    ...verbs,
    ...verbs,
    'jump',
    'jump',
    'jump',
    'left',
    'right',
    'run',
    'down',
    'fire',
    'dodge',
    'block',
  ],
};

const lengths = [1, 1, 1, 2, 2, 3, 4, 6, 8, 11, 16, 24, 32, 44];
const longestLoop = 12;

/** Climbs from `start`, or from a random loop, by keeping each small change that scores no worse. */
export function climb({ score, places, setUps, buttons }, random, tries, start?) {
  const below = (count) => Math.floor(random() * count);
  const pick = (list) => list[below(list.length)];
  const line = () =>
    [pick(lengths), ...new Set(Array.from({ length: below(4) }, () => pick(buttons)))].join(' ');
  const toggled = (words, button) =>
    words.includes(button) ? words.filter((word) => word !== button) : [...words, button];
  const changes = [
    (loop, at) => (loop.length < longestLoop ? loop.toSpliced(at, 0, line()) : loop),
    (loop, at) => (loop.length > 1 ? loop.toSpliced(at, 1) : loop),
    (loop, at) => loop.with(at, line()),
    (loop, at) => loop.with(at, toggled(loop[at].split(' '), pick(buttons)).join(' ')),
    (loop, at) =>
      loop.with(
        at,
        loop[at].replace(/\d+/, (ticks) => Math.max(1, Number(ticks) + below(9) - 4)),
      ),
  ];
  const scored = (trial) => ({ ...trial, score: score(trial) });
  let best = scored(
    start ?? { place: pick(places), setUp: pick(setUps), loop: Array.from({ length: 4 }, line) },
  );
  for (let attempt = 0; attempt < tries; attempt++) {
    let { loop } = best;
    for (let count = below(3); count >= 0; count--) loop = pick(changes)(loop, below(loop.length));
    const next = scored({ ...best, loop });
    if (next.score >= best.score) best = next;
  }
  return best;
}

const trial = (place, setUp, loop) => ({ place, setUp, loop: loop.split(' / ') });

/** The best that searches have found, with and without each of the rules that hold them in check. */
export const knownDamageLoops = [
  trial(
    'scope',
    'charge',
    '2 fire call / 1 fire push block down / 1 right / 3 push / 1 swap / 4 down fire swap / 6 pop swap fire',
  ),
  trial('open', 'charge', '4 pop / 4 push / 4 fire / 8'),
  trial('open', 'dive', '1 / 2 jump block left push fire / 1 block pop'),
  trial('scope', 'slash', '1 down pop fire / 1 push down'),
  trial('relay', 'dive', '4 swap call pop / 2 left fire down push pop jump'),
  trial(
    'scope',
    'slash',
    '1 / 1 fire / 3 down swap / 1 fire swap / 2 push block pop / 1 call down jump fire',
  ),
  trial(
    'scope',
    'charge',
    '2 fire call / 1 fire push / 1 fire / 3 push fire / 1 / 4 down fire swap / 6 block pop',
  ),
  trial(
    'open',
    'charge',
    '45 fire / 1 fire push / 1 call / 1 pop fire jump / 2 / 1 right push / 41 fire / 1 pop',
  ),
  trial(
    'open',
    'charge',
    '42 fire / 1 fire push / 1 fire / 1 fire push / 1 fire / 8 / 1 pop / 5 swap fire / 1 pop call / 5 fire call / 1 pop',
  ),
];

export const knownHeightLoops = [
  trial(
    'relayAndWall',
    'jump',
    '6 dodge fire / 1 / 4 jump push left / 6 jump push run / 1 jump pop left right down / 9 jump left run block push dodge',
  ),
  trial('open', 'none', '2 right / 9 jump / 3 push down / 7 call / 1 block fire jump / 8 / 16 block jump'),
  trial(
    'wall',
    'stack',
    '1 push / 10 jump push call / 1 jump left pop / 18 jump push / 2 run jump / 3 call left jump push / 16 pop jump left',
  ),
  trial('relayOverhead', 'jumps', '16 jump / 1 jump pop'),
  trial('relay', 'jumps', '8 right jump / 8 right jump pop / 8 left jump / 8 left jump push'),
  trial(
    'relayAndWall',
    'jump',
    '6 jump left / 1 left / 1 jump push / 8 jump right / 1 jump pop / 12 jump left',
  ),
];
