/** Plays a route once, and notes all that the parts of an audit need to know about it. */
import { activeBoss } from '#game/enemies/bosses/boss';
import type { Box, Entity } from '#game/entity';
import type { Echo } from '#game/hero/echoes';
import { chargeOf } from '#game/hero/gear-chart';
import type { Hero } from '#game/hero/hero';
import { length } from '#game/maths';
import { terrainFloor } from '#game/motion';
import { type Replay, ticksOf } from '#game/replay/replay';
import { tuning } from '#game/tuning';
import { Camera } from '#game/world/camera';
import { arenaCentreOf, cameraTargetsOf } from '#game/world/framing';
import { kindOf } from '#game/world/kinds';
import { World } from '#game/world/world';
import { footOf } from '#level/geometry';
import type { Level, LevelObject, Point, Rectangle } from '#level/level';
import type { Command } from '#shared/command';
import { pictureHeight, pictureWidth, tileSize } from '#shared/units';

/** The hero's feet after a tick. */
export interface Step extends Point {
  /** None in the air, or on something that could move or give way. */
  readonly footing: 'ground' | 'swimming' | undefined;
  /** It has a footing, with nothing pending: no echo, running timer, boss, or moved crate nearby. */
  readonly isSettled: boolean;
  readonly inBossFight: boolean;
  readonly hasEcho: boolean;
}

/** A switch that was thrown, a thing that was taken, or the death of an enemy that powers a channel. */
export interface Deed {
  readonly tick: number;
  readonly object: LevelObject;
  /** Where the object was, and where the hero or the called echo that did it was. */
  readonly box: Box;
  readonly doneFrom: Point;
  readonly byEcho: boolean;
  /** The channel that it powers, or '' for something taken. */
  readonly channel: string;
  /** Other enemies must die before that channel is powered. */
  readonly isPartial: boolean;
}

/** The life of one echo. */
export interface EchoUse {
  readonly tick: number;
  readonly place: Point;
  /** What the camera showed at the push. */
  readonly view: Rectangle;
  /** Whether it holds more than plain standing, running or swimming. */
  readonly banksMove: boolean;
  /** What was done while it was the newest echo, or by it once called. */
  readonly deeds: Deed[];
  /** Where it went once called. */
  readonly path: Point[];
  /** How it left the stack. An echo that was erased or left over has none. */
  spent?: Spending;
}

interface Spending {
  readonly by: 'pop' | 'call';
  readonly tick: number;
  /** Where the hero was. */
  readonly place: Point;
  /** The relay that brought the echo to the hero, if one did. */
  readonly relay?: LevelObject | undefined;
}

export interface RouteLog {
  readonly level: Level;
  /** `commands[n]` leads from `steps[n]` to `steps[n + 1]`. */
  readonly commands: readonly Command[];
  readonly steps: readonly Step[];
  readonly echoes: readonly EchoUse[];
  readonly deeds: readonly Deed[];
}

/** The route must be one player's, from the start of the level, with no death. */
export function logRoute(level: Level, route: Replay): RouteLog {
  const logger = new RouteLogger(level);
  for (const [command] of ticksOf(route.spans)) if (command) logger.play(command);
  const { commands, steps, echoes, deeds } = logger;
  return { level, commands, steps, echoes, deeds };
}

/** Plays `world`, which must be on the route, on to a later tick of it. */
export function playTo(world: World, { commands }: RouteLog, tick: number): World {
  for (const command of commands.slice(world.tick, tick)) world.step([command]);
  return world;
}

class RouteLogger {
  readonly commands: Command[] = [];
  readonly steps: Step[] = [];
  readonly echoes: EchoUse[] = [];
  readonly deeds: Deed[] = [];
  private readonly world: World;
  private readonly hero: Hero;
  private readonly camera: Camera;
  /** The echoes that are acting, by the id of the body. */
  private readonly called = new Map<number, EchoUse>();

  constructor(level: Level) {
    this.world = new World(level);
    this.hero = this.world.heroes[0] as Hero;
    this.camera = new Camera(level);
    this.camera.cutTo(cameraTargetsOf(this.world));
    this.logStep();
  }

  play(command: Command): void {
    const { world, hero } = this;
    if (world.finished) return;
    const place = { x: hero.x, y: hero.y };
    const newest = this.useOf(hero.echoes.at(-1));
    // What is taken or killed leaves the world within the tick.
    const removable = [
      ...world.registry.props.filter(({ spec }) => kindOf(spec)?.removedBy === 'take'),
      ...world.registry.enemies.filter(({ powers }) => powers !== ''),
    ];
    const relay = world.registry.relays.find((area) => area.covers(hero))?.spec;
    // The verbs act first in a tick, so a push banks the hero as it is now.
    const banksMove = isInMidMove(hero);
    world.step([command]);
    this.commands.push(command);
    this.camera.follow(cameraTargetsOf(world), arenaCentreOf(world));

    const stack = newest ? [newest] : [];
    const now = { tick: world.tick, place };
    for (const { type, source } of world.events) {
      if (type === 'echoPush') stack.push(this.logPush(place, banksMove));
      else if (type === 'echoPop') this.logSpent(stack.pop(), { ...now, by: 'pop' });
      else if (type === 'echoRelay') this.logSpent(stack.pop(), { ...now, by: 'pop', relay });
      else if (type === 'echoCall') this.logSpent(stack.pop(), { ...now, by: 'call' }, source);
      else if (type === 'switchOn') this.logDeed(world.entity(source));
    }
    for (const entity of removable) if (entity.gone) this.logDeed(entity);
    for (const { id, x, y } of hero.called) this.called.get(id)?.path.push({ x, y });
    this.logStep();
  }

  private useOf(echo: Echo | undefined): EchoUse | undefined {
    return echo && this.echoes.findLast(({ tick }) => tick === echo.tick);
  }

  private logPush(place: Point, banksMove: boolean): EchoUse {
    const view = { ...this.camera.position, width: pictureWidth, height: pictureHeight };
    const use = { tick: this.world.tick, place, view, banksMove, deeds: [], path: [] };
    this.echoes.push(use);
    return use;
  }

  private logSpent(use: EchoUse | undefined, spent: Spending, body?: number): void {
    if (!use) return;
    use.spent = spent;
    if (body !== undefined) this.called.set(body, use);
  }

  private logDeed(entity: Entity | undefined): void {
    const { hero, world } = this;
    if (!entity?.spec) return;
    const { x, y, width, height, spec: object, powers: channel } = entity;
    const gapTo = (body: Hero): number => length(body.x - x, body.y - y);
    const doer = hero.called.reduce<Hero>((near, echo) => (gapTo(echo) < gapTo(near) ? echo : near), hero);
    const box = { x, y, width, height };
    const isPartial = channel !== '' && !world.channels.powered(channel);
    const deed = {
      tick: world.tick,
      object,
      box,
      doneFrom: { x: doer.x, y: doer.y },
      byEcho: doer !== hero,
      channel,
      isPartial,
    };
    this.deeds.push(deed);
    (this.called.get(doer.id) ?? this.useOf(hero.echoes.at(-1)))?.deeds.push(deed);
  }

  private logStep(): void {
    const { world, hero } = this;
    const dryFooting = hero.floor === terrainFloor ? 'ground' : undefined;
    const footing = hero.inWater ? 'swimming' : dryFooting;
    const inBossFight = activeBoss(world) !== undefined;
    const isPending =
      hero.echoes.length + hero.called.length > 0 ||
      world.registry.crates.some((crate) => mayBeOfUse(crate, hero)) ||
      world.registry.props.some(({ powers, changing }) => powers !== '' && changing);
    const isSettled = footing !== undefined && !isPending && !inBossFight;
    this.steps.push({
      x: hero.x,
      y: hero.y,
      footing,
      isSettled,
      inBossFight,
      hasEcho: hero.echoes.length > 0,
    });
  }
}

/** A crate that has been moved or doubled may be what an echo was spent on, until the hero has left it behind. */
function mayBeOfUse({ x, y, spec, isCopy }: Entity, hero: Hero): boolean {
  const home = spec ? footOf(spec) : { x, y };
  const hasMoved = isCopy || length(x - home.x, y - home.y) > tileSize / 2;
  return hasMoved && Math.abs(x - hero.x) < pictureWidth / 2 && Math.abs(y - hero.y) < pictureHeight / 2;
}

/** A crouch counts, as a Slide does: its echo fits where one that stood would not. */
function isInMidMove({ onFloor, inWater, height, moves, gear }: Hero): boolean {
  const isPlain = (onFloor || inWater) && moves.depth === 1 && height === tuning.height;
  return !isPlain || chargeOf(gear) !== undefined;
}
