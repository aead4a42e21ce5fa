import { footOf } from '#level/geometry';
import { isForTwo, type Level } from '#level/level';
import type { SpecOf } from '#level/object-form';
import type { SavePoint } from '#level/save-point';
import { bit, type Command } from '#shared/command';
import { useEchoes } from '../echoes/verbs';
import type { Entity } from '../entity';
import type { GameEvent } from '../events';
import { Hero } from '../hero/hero';
import { snap } from '../maths';
import type { Motion } from '../motion';
import { Terrain } from '../physics/terrain';
import { entrance } from '../props/entrance';
import { checkpoint } from '../props/landmarks';
import type { SavedState } from '../saved-state';
import { Channels } from './channels';
import { Inventory } from './inventory';
import { kindOf } from './kinds';
import { spawnForm } from './markers';
import { Party } from './party';
import { Registry } from './registry';
import { lookAroundTicks } from './wake-zones';

/** The whole world as plain JSON. Its events last only for the tick, and its level never changes. */
export type WorldSnapshot = SavedState<Omit<World, 'events' | 'level'>>;

/** One level in play. Commands go in; state and events come out; nothing but `step` changes it. */
export class World {
  /** Counts every step. */
  tick = 0;
  /** The time that props keep. It stops in hit-stop, and starts again from 0 after a death. */
  clock = 0;
  deaths = 0;
  finished = false;
  /** What is left of the hit-stop. */
  frozenTicks = 0;
  /** What a death goes back to. */
  savePoint: SavePoint;
  /** What happened in the last step. */
  readonly events: GameEvent[] = [];
  readonly terrain: Terrain;
  readonly registry = new Registry(this);
  readonly channels = new Channels(this);
  readonly inventory = new Inventory(this);
  readonly party = new Party(this);
  /** Every entity, in the order it came. */
  readonly entities: readonly Entity[] = this.registry.all;
  /** Player one's, then player two's if they have joined. */
  readonly heroes: readonly Hero[] = this.registry.heroes;
  /** Told where each blow reaches, as a box given like an entity's. It is for tools, and changes nothing. */
  onStrike: ((x: number, y: number, width: number, height: number) => void) | undefined;
  /** The state of `random`. */
  seed = 0;

  constructor(
    readonly level: Level,
    savePoint?: SavePoint,
  ) {
    this.terrain = new Terrain(level);
    const { moves, echoSlots } = level;
    this.savePoint = savePoint ?? {
      checkpoint: 0,
      keys: 0,
      spent: [],
      latched: [],
      cogs: [],
      moves: [...moves],
      echoSlots,
    };
    this.registry.add(new Hero(this, -1));
    if (isForTwo(level)) this.registry.add(new Hero(this, -2));
    this.rebuild();
    this.events.length = 0;
  }

  get inCombat(): boolean {
    return this.registry.enemies.some(({ engaged }) => engaged);
  }

  entity(id: number): Entity | undefined {
    return this.registry.find(id);
  }

  /** Advances one tick, given a command for each player who is in the game. */
  step(commands: readonly Command[]): void {
    // Quicker than setting its length, which calls into the runtime and frees its storage.
    while (this.events.length > 0) this.events.pop();
    if (this.finished) return;
    this.tick++;
    this.party.seat(commands.length);
    this.readCommands(commands);
    const { registry } = this;
    rememberPlaces(registry.targetable);
    rememberPlaces(registry.crates);
    rememberPlaces(registry.others);
    if (this.frozenTicks > 0) {
      this.frozenTicks--;
      // Few props move, so on other ticks it is left to those that do.
      rememberPlaces(registry.props);
      return;
    }
    if (++this.clock % lookAroundTicks === 0) registry.lookAround();
    stepUnlessIdle(registry.activePropMotions, this.clock);
    stepUnlessIdle(registry.crateMotions, this.clock);
    registry.targets.invalidate();
    stepEach(registry.called);
    this.stepHeroes();
    registry.targets.invalidate();
    stepEach(registry.others);
    this.party.step();
    registry.sweep();
  }

  hitStop(ticks: number): void {
    this.frozenTicks = Math.max(this.frozenTicks, ticks);
  }

  /** From 0 up to 1, by a linear congruential generator that is part of the world's state. */
  random(): number {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) | 0;
    return (this.seed >>> 8) / 2 ** 24;
  }

  finish(): void {
    this.finished = true;
    for (const hero of this.heroes) hero.echoes = [];
    for (const echo of this.registry.called) echo.remove();
  }

  /** Goes back to the checkpoint, with the level as it stood there. */
  restart(): void {
    this.rebuild();
    for (const hero of this.heroes) hero.announce('respawn');
  }

  snapshot(): WorldSnapshot {
    const { tick, clock, deaths, frozenTicks, seed, finished, savePoint } = this;
    return {
      tick,
      clock,
      deaths,
      frozenTicks,
      seed,
      finished,
      savePoint,
      inventory: this.inventory.save(),
      party: this.party.save(),
      channels: this.channels.save(),
      registry: this.registry.save(),
    };
  }

  restore({ inventory, party, channels, registry, ...own }: WorldSnapshot): void {
    Object.assign(this, own);
    Object.assign(this.inventory, inventory);
    Object.assign(this.party, party);
    this.channels.load(channels);
    this.registry.load(registry);
    this.events.length = 0;
  }

  private stepHeroes(): void {
    for (let player = 0; player < this.heroes.length; player++) {
      const hero = this.heroes[player] as Hero;
      if (hero.alive) useEchoes(hero);
      hero.step();
    }
  }

  private readCommands(commands: readonly Command[]): void {
    let restarts = false;
    for (let player = 0; player < commands.length && player < this.heroes.length; player++) {
      const { input } = this.heroes[player] as Hero;
      const command = commands[player] as Command;
      restarts ||= (command.held & ~input.held & bit.restart) !== 0;
      input.read(command);
    }
    if (restarts) this.restart();
  }

  private rebuild(): void {
    const { registry, level, savePoint } = this;
    this.clock = this.frozenTicks = 0;
    this.seed = level.seed | 0;
    this.inventory.returnTo(savePoint);
    for (const entity of this.entities) if (!this.heroes.some((hero) => hero === entity)) entity.remove();
    registry.sweep();
    for (const spec of level.objects) {
      const kind = kindOf(spec);
      const spent = savePoint.spent.includes(spec.id) && !kind?.outlastsUse;
      if (kind && !spent && !savePoint.cogs.includes(spec.id)) registry.add(kind.create(this, spec));
    }
    // Before the heroes' arrival puts the far ones to sleep, each must know what it stands on.
    for (const body of registry.bodies) body.sense();
    for (const hero of this.heroes) {
      const start = this.startingPoint(hero.player);
      const { x, y } = footOf(start);
      hero.respawn(snap(x), snap(y), start.facing);
    }
  }

  /** The checkpoint, or a hub's entrance. If there is none yet or the level has since lost it, the player's spawn. */
  private startingPoint(player: number): SpecOf<typeof spawnForm> {
    const { objects } = this.level;
    const reached = [...objects.filter(checkpoint.owns), ...objects.filter(entrance.owns)].find(
      ({ id }) => id === this.savePoint.checkpoint,
    );
    const spawns = objects.filter(spawnForm.owns).sort((one, other) => one.id - other.id);
    return reached ?? spawns[player] ?? (spawns[0] as SpecOf<typeof spawnForm>);
  }
}

function rememberPlaces(entities: readonly Entity[]): void {
  for (let index = 0; index < entities.length; index++) {
    const { motion } = entities[index] as Entity;
    motion.lastX = motion.x;
    motion.lastY = motion.y;
  }
}

function stepUnlessIdle(motions: readonly Motion[], clock: number): void {
  for (let index = 0; index < motions.length; index++) {
    const { idleUntil, owner } = motions[index] as Motion;
    if (idleUntil <= clock && !owner.gone) owner.step();
  }
}

function stepEach(entities: readonly Entity[]): void {
  for (let index = 0; index < entities.length; index++) {
    const entity = entities[index] as Entity;
    if (!entity.gone) entity.step();
  }
}
