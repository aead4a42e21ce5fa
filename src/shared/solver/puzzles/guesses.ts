import { canUse } from '#game/hero/grants';
import type { Hero } from '#game/hero/hero';
import { isInRelay } from '#game/props/relay';
import { tuning } from '#game/tuning';
import { bit } from '#shared/command';
import { tileSize } from '#shared/units';
import { aimKeys } from '../search/aim';
import type { DistanceField } from '../search/distance-field';
import { canSee, facesLowRoof } from '../search/sight';
import type { Simulation } from '../simulation';
import { beatTicks } from '../waypoints/hint';
import { waysToLandmarks } from './landmarks';
import type { Random } from './random';

const { left, right, up, down, run, jump, fire, block, dodge, swap, push, pop, call } = bit;
const movement = left | right | up | down | run | jump;
const chargeBeats = (tuning.chargeDelay + tuning.chargeTicks) / beatTicks + 1;

const chanceOf = {
  /** An echo verb at a moment that was kept for being new, or has just been travelled to; and at any other. */
  verbAtLandmark: 0.35,
  verbOnTheWay: 0.1,
  callAtOnce: 0.25,
  travelling: 0.25,
  attacking: 0.12,
  turningBack: 0.15,
  shovingOn: 0.93,
};

/** A journey is given up after this many beats that bring it no nearer. */
const patience = 8;

/** The buttons to hold, one beat at a time. It may look at the world between beats. */
type Guess = Generator<number, void>;

/** Makes up things that a player might try: whole journeys, jumps, shoves and shots, and not single presses. */
export class Guesser {
  private readonly hero: Hero;
  private readonly ways: readonly DistanceField[];
  private side: number = right;

  constructor(
    private readonly simulation: Simulation,
    private readonly random: Random,
  ) {
    this.hero = simulation.hero;
    this.ways = waysToLandmarks(simulation);
  }

  /** A few moves in a row, mostly in one direction, with now and then an echo verb between them. */
  *guess(): Guess {
    const { random, hero, ways } = this;
    this.side = random.pick([left, right]);
    let isAtLandmark = true;
    for (let moves = random.between(2, 5); moves > 0; moves--) {
      const matters = isAtLandmark || isInRelay(hero);
      if (random.chance(matters ? chanceOf.verbAtLandmark : chanceOf.verbOnTheWay)) yield* this.verb();
      if (random.chance(chanceOf.turningBack)) this.side ^= left | right;
      isAtLandmark = ways.length > 0 && random.chance(chanceOf.travelling);
      yield* isAtLandmark ? this.travel(random.pick(ways)) : this.move();
    }
  }

  private *verb(): Guess {
    const { simulation, random, hero, side } = this;
    const { moves, echoSlots } = simulation.world.inventory;
    const mayCall = simulation.mayPress(call) && moves.includes('call');
    const hasRoom = hero.echoes.length + hero.called.length < echoSlots;
    const mayPush = simulation.mayPress(push) && hasRoom && !isInRelay(hero);
    if (hero.echoes.length > 0 && !(mayPush && random.chance(1 / 3))) {
      const way = random.pick([hero.input.held & movement, 0, side | run, side | run | jump]);
      yield* this.hold(random.pick([pop, mayCall ? call : pop]) | way, 1);
      return;
    }
    if (!mayPush) return;
    // An echo keeps the buttons that were down, so one that is to stay put must be pushed at rest.
    if (hero.onFloor && random.chance(0.4)) yield* this.hold(0, 1);
    yield* this.hold(push | (random.chance(0.75) ? hero.input.held & movement : side | run), 1);
    if (!mayCall || !random.chance(chanceOf.callAtOnce)) return;
    yield call;
    if (random.chance(0.5)) return;
    // It is a step, if the hero jumps onto it.
    yield* this.hold(jump, 4);
    yield* this.hold(0, 2);
  }

  private move(): Guess {
    const { hero, random, side } = this;
    if (hero.world.registry.hittable.length > 0 && random.chance(chanceOf.attacking)) return this.attack();
    if (hero.inWater) return this.swim();
    if (!hero.onFloor) return this.steer();
    return random.weighted<() => Guess>([
      [38, () => this.go(side | run, random.between(1, 10))],
      [34, () => this.leap()],
      [9, () => this.hold(0, random.pick([1, 1, 2, 4, 8]))],
      [8, () => this.go(side, random.between(1, 2))],
      [7, () => this.duck()],
      [4, () => this.hold(down | jump, 2)],
    ])();
  }

  /** Follows a field downhill. It is no planner, and often misses a jump: the next guess may not. */
  private *travel(field: DistanceField): Guess {
    const { hero, random } = this;
    for (let best = Number.POSITIVE_INFINITY, idle = 0; idle < patience && best > beatTicks / 2; idle++) {
      const dx = field.from(hero, tileSize) <= field.from(hero, -tileSize) ? tileSize : -tileSize;
      this.side = dx > 0 ? right : left;
      const here = field.from(hero);
      const ahead = field.from(hero, dx);
      const above = Math.min(field.from(hero, 0, -tileSize), field.from(hero, dx, -tileSize));
      const below = field.from(hero, 0, tileSize);
      const way = (ahead < here || above < here ? this.side : 0) | run;
      const isJumping = (hero.input.held & jump) !== 0;
      const climbs = above < Math.min(ahead, below) || random.chance(0.05 * idle);
      if (hero.inWater)
        yield* this.hold(way | (climbs ? up | (isJumping ? 0 : jump) : below < ahead ? down : 0), 1);
      else if (!hero.onFloor) yield* this.hold(way | (isJumping && hero.vy < 0 ? jump : 0), 1);
      else if (ahead < here && facesLowRoof(hero, dx)) yield* this.hold(way | down, 1);
      else if (below < ahead) yield* this.hold(down | (isJumping ? 0 : jump), 1);
      else yield* this.hold(way | (climbs && !isJumping ? jump : 0), 1);
      if (here < best) [best, idle] = [here, 0];
    }
  }

  /** A charge that is held stays held. */
  private *hold(buttons: number, beats: number): Guess {
    for (let count = 0; count < beats; count++) yield buttons | (this.hero.input.held & fire);
  }

  /** It stops at a wall, and goes on for longer if it meets a crate. */
  private *go(buttons: number, beats: number): Guess {
    const { hero, random } = this;
    for (
      let count = 0;
      count < beats || (hero.moves.holdsTag('shoves') && random.chance(chanceOf.shovingOn));
      count++
    ) {
      const { x } = hero;
      yield* this.hold(buttons, 1);
      if (hero.x === x) return;
    }
  }

  /** Crawls or slides. Under a low roof it crawls on, and in the open it jumps out of the slide. */
  private *duck(): Guess {
    const { hero, side, random } = this;
    yield* this.go(side | run | down, random.between(1, 4));
    const slid = hero.moves.holdsTag('sliding');
    yield* this.hold(side | run | (slid ? jump : 0), 1);
    if (hero.height < tuning.height) yield* this.go(side | run, random.between(4, 30));
    else yield* this.fly(side | run | jump, 6);
  }

  private *leap(): Guess {
    const { side, random } = this;
    const way = random.pick([side | run, side | run, side | run, side, 0]);
    if (this.hero.input.held & jump) yield* this.hold(way, 1);
    yield* this.hold(way | jump, random.pick([1, 2, 3, 3, 3, 4]));
    if (random.chance(0.8)) yield* this.fly((way || side) | random.pick([jump, jump, 0]), 6);
  }

  private *steer(): Guess {
    const { hero, side, random } = this;
    const kept = hero.input.held & jump;
    if (hero.vx !== 0 || random.chance(0.6)) {
      yield* this.fly(random.pick([side | run, side | run, side, 0]) | kept, random.between(1, 6));
      return;
    }
    // Against a wall, a fresh press is a kick.
    if (kept) yield* this.hold(side, 1);
    this.side = random.pick([left, right]);
    yield* this.fly(this.side | run | jump, random.between(2, 5));
  }

  /** It stops on landing. */
  private *fly(buttons: number, beats: number): Guess {
    for (let count = 0; count < beats && !this.hero.onFloor; count++) yield* this.hold(buttons, 1);
  }

  private *swim(): Guess {
    const { side, random } = this;
    const way = random.pick([side, side, side | up, side | down, up, down]) | run;
    yield* this.hold(way, random.between(1, 6));
    if (random.chance(0.4)) yield* this.hold((way & ~down) | jump, 3);
  }

  private *attack(): Guess {
    const { hero, random, side } = this;
    const target = random.pick(hero.world.registry.hittable);
    const aim =
      canSee(hero, target) || random.chance(0.5) ? aimKeys(hero, target) : random.pick([side, side | up, up]);
    const shoots = canUse(hero, 'fire');
    const draw = hero.gear.hasTag('slashes') ? [swap] : [];
    const charge = new Array<number>(chargeBeats).fill(fire);
    const release = [aim, 0];
    yield* hero.input.held & fire
      ? release
      : random.weighted([
          [shoots ? 9 : 0, [...draw, aim | fire, 0]],
          [shoots && canUse(hero, 'charge') ? 3 : 0, [...draw, ...charge]],
          [canUse(hero, 'dive') ? 4 : 0, [...(hero.onFloor ? [jump, jump] : []), down | fire, 0]],
          [canUse(hero, 'block') ? 2 : 0, [block, block]],
          [1, [side | dodge, side]],
          [1, [draw.length > 0 ? 0 : swap, side | fire, 0]],
        ]);
  }
}
