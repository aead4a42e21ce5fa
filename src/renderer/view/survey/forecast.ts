import type { Shot } from '#game/combat/shot';
import type { EventType } from '#game/events';
import type { Echo } from '#game/hero/echoes';
import type { Hero } from '#game/hero/hero';
import { isInRelay } from '#game/props/relay';
import type { World } from '#game/world/world';
import type { Point } from '#level/level';
import { assistBits, bit, type Command } from '#shared/command';
import { ticksPerSecond } from '#shared/units';
import { EventHistory } from '../cast/event-history';
import { Animator } from '../cast/hero/animator';
import type { HeroPose } from '../cast/hero/pose';
import { copyOf } from './copy-world';

/** A shot's middle on each tick of its flight. */
export interface ShotPath {
  /** The tick of the forecast on which it is fired. */
  readonly from: number;
  readonly points: Point[];
}

/** What a player's newest echo would do, were it used now. */
export interface Forecast {
  /** One for each tick. */
  readonly poses: readonly HeroPose[];
  /** The body's middle on each of those ticks. */
  readonly path: readonly Point[];
  readonly shots: readonly ShotPath[];
  /** The middle of each switch that would come on, and of each enemy that would be hit. */
  readonly struck: readonly Point[];
  /** Whether the path ends in a wound or a death. */
  readonly endsInHarm: boolean;
}

/** After a pop, the player is taken to go on steering as they were at the push for this long. */
const steerTicks = ticksPerSecond;
const longestTicks = 4 * ticksPerSecond;

/** Fire is left out, so that a banked charge is let go. */
const steering = bit.left | bit.right | bit.up | bit.down | bit.run | bit.jump | bit.block;
const pops: readonly EventType[] = ['echoPop', 'echoRelay'];
const harms: readonly EventType[] = ['hurt', 'death', 'echoBroken'];
// A rescue would be drawn as part of the path.
const assists = assistBits & ~bit['safe-floor'];

/** Sets a hero's newest echo going, and gives the body that it moves and what the player holds on each later tick. */
type Verb = (hero: Hero, echo: Echo) => { readonly body?: Hero; held(tick: number): number };

/** Steps the hero's world. Any other player keeps still. */
function step(hero: Hero, held: number, aim: number | null): void {
  const { world } = hero;
  world.step(
    world.heroes.map((each): Command => {
      const kept = each.input.held & assists;
      return each === hero
        ? { held: held | kept, aim }
        : { held: kept | (each.input.held & bit.fire), aim: null };
    }),
  );
}

const pop: Verb = (hero, echo) => {
  const steered = echo.input.held & steering;
  // These count as down already, or each would be a new press.
  hero.input.held = (hero.input.held & assists) | steered;
  step(hero, steered | bit.pop, echo.input.aim);
  return {
    body: hero.world.events.some(({ type, source }) => source === hero.id && pops.includes(type))
      ? hero
      : undefined,
    held: (tick) => (tick < steerTicks ? steered : 0),
  };
};

const call: Verb = (hero) => {
  // The hero keeps hold of any charge and comes to no harm, so that all that is seen is the echo's doing.
  const held = (hero.input.held & bit.fire) | bit.invulnerable;
  const before = [...hero.called];
  hero.input.held &= ~bit.call;
  step(hero, held | bit.call, null);
  return { body: hero.called.find((called) => !before.includes(called)), held: () => held };
};

/**
 * Plays a player's newest echo on a copy of the world: by a call once that is found, and by a pop until then or
 * in a relay. There is no forecast if there is no echo, or if it would be refused.
 */
export function forecastFor(original: World, player: number): Forecast | undefined {
  if (!original.heroes[player]?.echoes.length) return undefined;
  const world = copyOf(original);
  const hero = world.heroes[player] as Hero;
  const echo = hero.echoes.at(-1) as Echo;
  const verb = world.inventory.moves.includes('call') && !isInRelay(hero) ? call : pop;
  world.frozenTicks = 0;
  const { body, held } = verb(hero, echo);
  if (!body) return undefined;
  const recorder = new Recorder(body, original);
  for (let tick = 1; recorder.record() && tick < longestTicks; tick++) step(hero, held(tick), echo.input.aim);
  return recorder.finish();
}

/** Follows one body and its shots through a world, tick by tick. */
class Recorder {
  private readonly poses: HeroPose[] = [];
  private readonly path: Point[] = [];
  private readonly shots = new Map<Shot, ShotPath>();
  private readonly struck: Point[] = [];
  private endsInHarm = false;
  private readonly history = new EventHistory();
  private readonly animator: Animator;

  constructor(
    private readonly body: Hero,
    private readonly original: World,
  ) {
    this.animator = new Animator(body);
  }

  /** Notes the tick that has just run. Returns whether there may be more to see. */
  record(): boolean {
    const { body, shots, path, history, animator } = this;
    const { world } = body;
    // A death puts the level back, and an exit ends it.
    if (world.finished || (this.endsInHarm && world.clock === 0)) return false;
    if (!this.endsInHarm && !body.gone) {
      history.step(world);
      animator.step(history);
      this.poses.push(animator.pose);
      path.push({ x: body.x, y: body.middleY });
    }
    for (const shot of world.registry.shots) {
      const isNew = shot.owner === body.id && !shots.has(shot) && !this.original.entity(shot.id);
      if (isNew) shots.set(shot, { from: path.length - 1, points: [{ x: body.x, y: body.middleY }] });
    }
    for (const [shot, { points }] of shots) extend(points, { x: shot.x, y: shot.middleY });
    for (const { type, source, x, y } of world.events) {
      if (type === 'switchOn' || type === 'enemyHit') this.struck.push({ x, y });
      if (source === body.id && harms.includes(type)) this.endsInHarm = true;
    }
    const isMoving = !this.endsInHarm && !body.gone && (path.length < steerTicks || !isAtRest(body));
    return isMoving || [...shots.keys()].some(({ gone }) => !gone);
  }

  finish(): Forecast {
    const { poses, path, shots, struck, endsInHarm } = this;
    return { poses, path, shots: [...shots.values()], struck, endsInHarm };
  }
}

function isAtRest({ vx, vy, onFloor, inWater }: Hero): boolean {
  return vx === 0 && (onFloor || (inWater && vy === 0));
}

function extend(points: Point[], point: Point): void {
  const last = points.at(-1);
  if (last?.x !== point.x || last.y !== point.y) points.push(point);
}
