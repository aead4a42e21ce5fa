/**
 * What a player would say about a state of a puzzle: what has been done, what each echo is good for, and where
 * things are. All of it together has far too many values to search, so each view looks at only a few parts.
 */
import { type Entity, overlap } from '#game/entity';
import type { Echo } from '#game/hero/echoes';
import type { Rewound } from '#game/hero/hero';
import { length, perTick } from '#game/maths';
import { noFloor } from '#game/motion';
import { tuning } from '#game/tuning';
import type { World } from '#game/world/world';
import { tileSize } from '#shared/units';
import { codeOf, fold, mix } from '../search/hash';
import type { Simulation } from '../simulation';

/**
 * | View | Besides what has been done, it tells apart |
 * | --- | --- |
 * | `places` | The hero's tile |
 * | `moments` | What each echo is good for, and what one pushed or spent now would be |
 * | `stacks` | What each echo is good for, and the hero's area |
 * | `echoes` | The newest echo's place and heading, and the hero's area |
 * | `called` | Where a called echo stands, and the hero's area |
 * | `things` | Where one crate or enemy is, and how the hero or the enemy stands to it |
 */
export const views = ['places', 'moments', 'stacks', 'echoes', 'called', 'things'] as const;
export type View = (typeof views)[number];

/** States with the same `group` and `key` look alike in a view. A group is one set of circumstances to explore. */
export type Sighting = (view: View, group: number, key: number) => void;

/** A scope can copy keys and crates without end, so more than this many do not count as news. */
const mostCopies = 2;
/** Time left on a switch is worth nothing beyond this. */
const longestTimer = 600;

/** How many ticks on a switch a throw is worth, for each pixel a second by which it beats a jump. */
const ticksPerSpeed = 0.25;

type Moment = Pick<Rewound, 'x' | 'y' | 'width' | 'height' | 'vx' | 'vy' | 'floor'>;

/** An echo by what it is good for; and by that, its place and its heading. */
interface EchoKeys {
  readonly use: number;
  readonly place: number;
}

export class Situation {
  private readonly echoKeys = new WeakMap<Echo, EchoKeys>();
  private readonly mostCrates: number;
  private readonly mostKeys: number;

  /** `grain` is the width, in pixels, of the areas within which places are alike. */
  constructor(
    private readonly simulation: Simulation,
    private readonly grain: number,
  ) {
    const { registry, inventory, entities } = simulation.world;
    this.mostCrates = registry.crates.length + mostCopies;
    this.mostKeys = inventory.keys + entities.filter(({ bankable }) => bankable).length;
  }

  /** Of two like states, the better has more time on its switches and called echoes, and faster throws banked. */
  get reserve(): number {
    const { registry, channels } = this.simulation.world;
    const { hero } = this.simulation;
    let ticks = throwWorth(hero);
    for (const echo of hero.echoes) ticks += throwWorth(echo.hero);
    for (const echo of registry.called) ticks += echo.timeLeft * tuning.call.ticks;
    for (const prop of registry.props)
      if (prop.on) ticks += Math.min(longestTimer, channels.ticksLeft(prop.powers));
    return ticks;
  }

  /** Tells `see` how the present state looks in each view. */
  look(see: Sighting): void {
    const { world, hero } = this.simulation;
    const { called, crates, enemies, relays, scopes, shots } = world.registry;
    const { grain } = this;
    const done = this.achievements();
    const area = hero.onFloor
      ? mix(hero.x / grain, hero.y / tileSize, Math.sign(hero.floor))
      : mix(hero.x / grain, hero.y / grain);
    const relay = relays.find((each) => each.covers(hero));
    const scope = scopes.find((each) => each.covers(hero));
    const shot = scope ? flightOf(shots.at(-1), hero) : 0;
    const moment = mix(
      useOf(hero, world),
      chargeOf(hero.input.fireTicks),
      relay?.id ?? 0,
      scope?.id ?? 0,
      shot,
    );
    const stack = hero.echoes.reduce((hash, echo) => fold(hash, this.keysOf(echo).use), called.length);

    const tile = mix((hero.x * 4) / grain, (hero.y * 2) / grain, Number(hero.onFloor), Math.sign(hero.vy));
    see('places', done, tile);
    see('moments', fold(done, stack), moment);
    see('stacks', fold(done, stack), area);
    const newest = hero.echoes.at(-1);
    if (newest && (hero.onFloor || hero.inWater))
      see('echoes', mix(done, this.keysOf(newest).place, hero.echoes.length), area);
    for (const echo of called) {
      if (echo.onFloor) see('called', mix(done, (echo.x * 2) / grain, echo.y / tileSize), area);
    }
    for (const thing of crates) {
      const where = mix(thing.x / tileSize, thing.y / tileSize);
      const isNear = hero.overlaps(thing, tileSize);
      const side = isNear ? mix(Math.sign(hero.x - thing.x), Number(hero.floor === thing.id)) : 0;
      see('things', mix(done, where), mix(side, stack));
    }
    for (const enemy of enemies) {
      const state = mix(enemy.id, enemy.health, Number(enemy.hasWeight));
      see('things', mix(done, state), mix(enemy.x / grain, enemy.y / grain, codeOf(enemy.brain.top.name)));
    }
  }

  private achievements(): number {
    const { world, node } = this.simulation;
    const { registry, inventory, savePoint } = world;
    // Sums, so that the order in which things were done does not matter.
    let things = 0;
    for (const prop of registry.props) things += fold(prop.origin, Number(prop.on)) * Number(!prop.isCopy);
    for (const enemy of registry.enemies) if (enemy.powers && !enemy.isCopy) things += fold(enemy.id, 2);
    for (const id of inventory.spent) things += fold(id, 3);
    const keys = Math.min(inventory.keys, this.mostKeys);
    const crates = Math.min(registry.crates.length, this.mostCrates);
    return mix(things, keys, crates, savePoint.cogs.length, node.restarted.length);
  }

  private keysOf(echo: Echo): EchoKeys {
    const known = this.echoKeys.get(echo);
    if (known) return known;
    const { hero, input, bank } = echo;
    let use = mix(useOf(hero, this.simulation.world), chargeOf(input.fireTicks));
    const grain = this.grain * 1.5;
    let place = mix(
      hero.x / grain,
      hero.y / (hero.floor === noFloor ? grain : tileSize),
      input.direction,
      hero.vy / tuning.jumpSpeed,
    );
    if (bank) {
      const powered = bank.channels.reduce((hash, [, ticks]) => fold(hash, Math.sign(ticks)), 0);
      use = mix(
        use,
        ...bank.scopes,
        powered,
        bank.spent.length,
        bank.things.length,
        flightOf(bank.things.at(-1)?.state, hero),
      );
      for (const { state } of bank.things) place = mix(place, state.x / grain, state.y / grain);
    }
    const keys = { use, place: fold(place, use) };
    this.echoKeys.set(echo, keys);
    return keys;
  }
}

/** What sets a moment apart from plain running and jumping: a switch under it, or more speed than legs give. */
function useOf(moment: Moment, { registry }: World): number {
  const { vx, vy } = moment;
  if (vy < -tuning.jumpSpeed || vy > tuning.fallSpeed) return mix(0, Math.sign(vy));
  if (Math.abs(vx) > tuning.runSpeed + 1) return mix(1, Math.sign(vx));
  const touched = registry.props.find((prop) => prop.powers !== '' && overlap(moment, prop));
  return touched && vy === 0 ? mix(2, touched.id, Number(vx === 0)) : 0;
}

/** Which way something is flying, if it outruns the hero, and whether it has got clear of them. */
function flightOf(thing: Pick<Entity, 'x' | 'y' | 'lastX' | 'lastY'> | undefined, hero: Moment): number {
  if (!thing) return 0;
  const [dx, dy] = [thing.x - thing.lastX, thing.y - thing.lastY];
  if (length(dx, dy) <= perTick(tuning.runSpeed)) return 0;
  return mix(Math.sign(dx), Math.sign(dy), Number(Math.abs(thing.x - hero.x) > 3 * tileSize));
}

function throwWorth({ vy }: Moment): number {
  return Math.max(0, -vy - tuning.jumpSpeed) * ticksPerSpeed;
}

function chargeOf(fireTicks: number): number {
  return Number(fireTicks >= tuning.chargeDelay + tuning.chargeTicks);
}
