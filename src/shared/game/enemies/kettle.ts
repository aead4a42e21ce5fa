import {
  both,
  Chart,
  type Condition,
  condition,
  go,
  type MachineOf,
  not,
  otherwise,
  reenter,
  stay,
} from '#state';
import type { Hit } from '../combat/hit';
import type { Hero } from '../hero/hero';
import { recoveryState, strikeState, windUpState } from './attack-states';
import { deflect, takeDamage } from './blows';
import { enemyChart } from './brain';
import { defineEnemy, Enemy } from './enemy';
import { halt, holdTheLine, march, strike } from './moves';
import { faceHero, heroWithin, losesHero, spotsHero } from './senses';
import type { HitCondition } from './traits';

const range = 170;
const rise = 56;
const speed = 34;
/** It hears a jump this far to either side, at any height. */
const earshot = 200;
/** The lid opens once everyone has been on the ground for this long. */
const waryTicks = 24;
const whistleTicks = 44;
const recoverTicks = 60;
const ventTicks = 24;
/** How fast its steam throws a hero who dives on the lid: about nine tiles. */
const ventSpeed = 730;
/** A hero who has just bounced off the lid is no further from it than this. */
const bounceRoom = 32;
export const steam = { damage: 1, strain: 40, reach: 44, from: 56, ticks: 22 };

/** The players, and their called echoes. */
function divers({ world }: Enemy): Hero[] {
  return [...world.registry.heroes, ...world.registry.called];
}

/** A Dive is too quick for it, but every Dive begins with a jump or a fall. A banked one has left that behind. */
const hearsAJump: Condition<Enemy> = condition('hearsAJump', (enemy) =>
  divers(enemy).some(
    (hero) =>
      hero.alive && !hero.onFloor && !hero.moves.hasTag('diving') && Math.abs(hero.x - enemy.x) < earshot,
  ),
);

const allIsQuiet: Condition<Enemy> = condition('allIsQuiet', (enemy) =>
  divers(enemy).every((hero) => !hero.alive || hero.onFloor || Math.abs(hero.x - enemy.x) >= earshot),
);

type LidState = 'Open' | 'Shut' | 'Lifting';
type LidChart = Chart<Enemy, LidState, object, object, 'open'>;

/** It runs beside the brain, so the lid can slam in the middle of any attack. */
export const lidChart: LidChart = new Chart<Enemy, LidState, object, object, 'open'>({
  name: 'Lid',
  initial: 'Open',
  tags: ['open'],
  states: {
    Open: { tags: ['open'], when: [[hearsAJump, go('Shut', (enemy: Enemy) => enemy.announce('kettleLid'))]] },
    Shut: { when: [[allIsQuiet, go('Lifting')]] },
    Lifting: { when: [[not(allIsQuiet), go('Shut')]], after: [waryTicks, go('Open')] },
  },
});

export class Kettle extends Enemy {
  readonly lid: MachineOf<LidChart> = this.machines.add(lidChart, this as Enemy);

  override step(): void {
    this.lid.step();
    super.step();
  }
}

const isDive: HitCondition = condition('isDive', (_, hit) => hit.kind === 'dive');
const lidIsOpen: Condition<Kettle, Hit> = condition('lidIsOpen', (kettle) => kettle.lid.hasTag('open'));

function vent(enemy: Enemy, hit: Hit): void {
  hit.outcome = 'blocked';
  enemy.announce('kettleSteam', 0, -1);
}

/** The Dive sets the speed of its own bounce after the hit, so the steam adds to it a moment later. */
function throwDivers(enemy: Enemy): void {
  halt(enemy);
  if (enemy.brain.elapsed > 1) return;
  for (const hero of divers(enemy)) {
    if (hero.vy < 0 && hero.overlaps(enemy, bounceRoom)) hero.moves.send('launch', ventSpeed);
  }
}

function waddle(enemy: Enemy): void {
  faceHero(enemy);
  march(enemy, Math.abs(enemy.target.x - enemy.x) > enemy.width ? speed : 0);
}

export const kettleChart = enemyChart({
  name: 'Kettle',
  initial: 'Armoured',
  states: {
    Armoured: {
      initial: 'Simmer',
      update: holdTheLine,
      on: {
        hit: [
          [both(isDive, lidIsOpen), stay(takeDamage)],
          [isDive, reenter('Vent', vent)],
          [otherwise, stay(deflect)],
        ],
        parried: go('Recover'),
      },
    },
    Simmer: {
      parent: 'Armoured',
      tags: ['calm'],
      update: halt,
      when: [[spotsHero(range, rise), go('Waddle')]],
    },
    Waddle: {
      parent: 'Armoured',
      update: waddle,
      when: [
        [heroWithin(steam.from), go('Whistle')],
        [losesHero(range, rise), go('Simmer')],
      ],
    },
    ...windUpState('Whistle', {
      parent: 'Armoured',
      blow: steam,
      ticks: whistleTicks,
      enter(enemy) {
        faceHero(enemy);
        enemy.announce('kettleWhistle', enemy.facing);
      },
      update: halt,
      next: 'Scald',
    }),
    ...strikeState('Scald', {
      parent: 'Armoured',
      ticks: steam.ticks,
      enter: (enemy) => enemy.announce('kettleSteam', enemy.facing),
      update: (enemy) => strike(enemy, steam, steam.reach),
      next: 'Recover',
    }),
    Vent: { parent: 'Armoured', update: throwDivers, after: [ventTicks, go('Recover')] },
    ...recoveryState('Recover', { parent: 'Armoured', ticks: recoverTicks, update: halt, next: 'Waddle' }),
  },
});

/** Only a Dive into the open pot hurts it, and any jump shuts the lid. A Dive on the lid throws the hero high. */
export const kettle = defineEnemy({
  type: 'kettle',
  since: 2,
  width: 28,
  height: 26,
  health: 2,
  medium: 'ground',
  body: Kettle,
  isTool: true,
  chart: kettleChart,
});
