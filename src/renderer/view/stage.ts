import { activeBoss } from '#game/enemies/bosses/boss';
import type { GameEvent } from '#game/events';
import type { Hero } from '#game/hero/hero';
import { clamp } from '#game/maths';
import type { World } from '#game/world/world';
import type { Point } from '#level/level';
import { pictureHeight, pictureWidth, ticksPerSecond } from '#shared/units';
import { Camera, type Subject } from './camera';
import { Cast } from './cast/cast';
import { locate } from './cast/hero/figure';
import { Effects } from './effects/effects';
import { recipes } from './effects/recipes';
import type { Area, SceneryPainter } from './painter';
import { Scenery } from './scenery';

export interface Staging {
  /** Strengths, from 0 (none at all) to 1. */
  readonly shake: number;
  readonly flash: number;
  /** Leaves out light in the air, the glow of a flash and half of each spray, for a slow machine. */
  readonly isLight: boolean;
}

export const fullStaging: Staging = { shake: 1, flash: 1, isLight: false };

/** What happens farther than this outside the picture is neither seen nor felt. */
const earshot = 64;
/** How much wall shows at the side of an arena. */
const arenaWall = 32;
/** How much shows under its floor, at least, so that the boss's bar covers none of the fight. */
const arenaFooting = 52;
/** How far along its aim an enemy's gun reaches. */
const barrel = 14;

/** The whole picture of one world. It only reads the world, and knows nothing of the GPU. */
export class Stage {
  staging = fullStaging;
  readonly cast = new Cast();
  readonly effects: Effects;
  private readonly camera: Camera;

  constructor(
    private readonly world: World,
    readonly scenery = new Scenery(world.level),
  ) {
    this.effects = new Effects(scenery);
    this.camera = new Camera(scenery.site);
    this.jumpInTime();
  }

  /** Takes in the tick that the world has just made. */
  afterStep(): void {
    const { world, effects } = this;
    const subjects = this.subjects();
    this.camera.follow(subjects, this.arenaCentre());
    const visible = { ...this.camera.edges, width: pictureWidth, height: pictureHeight };
    effects.density = this.staging.isLight ? 0.5 : 1;
    effects.flash.setting = this.staging.flash;
    effects.step(visible);
    this.cast.step(world);
    for (const event of world.events) if (isNear(event, visible)) this.react(event);
  }

  /** Forgets all that depended on the ticks before, once the world has been restored to another time. */
  jumpInTime(): void {
    this.effects.clear();
    this.effects.ticks = this.world.tick;
    this.camera.cutTo(this.subjects());
    this.cast.reset();
  }

  /** The pixel of the world at the picture's top left. */
  corner(interpolation: number): Point {
    const steady = this.camera.corner(interpolation, this.world.party.leader);
    const shake = this.effects.shake.offset(this.staging.shake);
    return { x: steady.x - shake.x, y: steady.y - shake.y };
  }

  paint(painter: SceneryPainter, interpolation: number): void {
    const { world, scenery, cast, effects, staging } = this;
    const seconds = effects.seconds + interpolation / ticksPerSecond;
    cast.flash = staging.flash;
    scenery.drawDistance(painter, seconds, !staging.isLight);
    scenery.terrain.draw(painter, 'behind');
    scenery.water.drawSwell(painter, seconds);
    // Behind the rock, so that footing and spikes are as plain as ever just after a pop.
    if (!staging.isLight) effects.flash.draw(painter);
    cast.drawBehind(painter, world, interpolation);
    scenery.terrain.draw(painter, 'solid');
    if (!staging.isLight) scenery.drawHaloes(painter, seconds);
    scenery.drawMotes(painter, seconds);

    effects.particles.draw(painter, 'behind', interpolation);
    cast.draw(painter, world, interpolation);
    scenery.water.drawSurface(painter, seconds);
    scenery.drawAbyss(painter);
    effects.particles.draw(painter, 'over', interpolation);
  }

  private react(event: GameEvent): void {
    const figure = this.world.entity(event.source);
    const feet = { x: event.x, y: (figure?.y ?? event.y) - 1 };
    const hero = this.world.heroes.find(({ id }) => id === event.source);
    const muzzle = hero
      ? this.muzzleOf(hero)
      : { x: event.x + event.dx * barrel, y: event.y + event.dy * barrel };
    recipes[event.type]?.(this.effects, { ...event, figure, feet, muzzle });
  }

  private muzzleOf(hero: Hero): Point {
    const [x, y] = locate(this.cast.poseOf(hero), 'muzzle');
    return { x: hero.x + x, y: hero.y + y };
  }

  /** The leader first. A fallen partner is not waited for. */
  private subjects(): readonly Subject[] {
    const { leader } = this.world.party;
    return [leader, ...this.world.heroes.filter((hero) => hero !== leader && hero.alive)];
  }

  /** A boss fight is shown whole, so that no attack starts out of sight. Only a very wide arena scrolls. */
  private arenaCentre(): Point | undefined {
    const { leader } = this.world.party;
    const boss = activeBoss(this.world);
    if (!boss?.arena.holds(leader)) return undefined;
    const { left, right, middle, ceiling, floor } = boss.arena;
    const slack = Math.max(0, (right - left - pictureWidth) / 2 + arenaWall);
    return {
      x: clamp((leader.x + boss.x) / 2, middle - slack, middle + slack),
      y: Math.max((ceiling + floor) / 2, floor + arenaFooting - pictureHeight / 2),
    };
  }
}

function isNear({ x, y }: Point, { left, top, width, height }: Area): boolean {
  return x > left - earshot && x < left + width + earshot && y > top - earshot && y < top + height + earshot;
}
