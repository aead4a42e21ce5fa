import type { GameEvent } from '#game/events';
import type { Hero } from '#game/hero/hero';
import { floodAt } from '#game/physics/water';
import { Camera } from '#game/world/camera';
import { arenaCentreOf, cameraTargetsOf } from '#game/world/framing';
import type { World } from '#game/world/world';
import type { Point } from '#level/level';
import { pictureHeight, pictureWidth, ticksPerSecond } from '#shared/units';
import { Cast } from './cast/cast';
import { locate } from './cast/hero/figure';
import { Effects } from './effects/effects';
import { playEffect } from './effects/event-effects';
import { dim, outlineTerrain } from './high-contrast';
import type { Area, FramePainter } from './painter';
import { Scenery } from './scenery';
import { Survey } from './survey/survey';

export interface EffectSettings {
  /** Strengths, from 0 (none at all) to 1. */
  readonly shake: number;
  readonly flash: number;
  /** For a slow computer: leaves out lamp haloes, backdrop lights, the flash and half of each particle spray. */
  readonly isLowQuality: boolean;
  readonly isHighContrast: boolean;
  readonly isSceneryStill: boolean;
}

export const fullEffects: EffectSettings = {
  shake: 1,
  flash: 1,
  isLowQuality: false,
  isHighContrast: false,
  isSceneryStill: false,
};

/** Events farther than this outside the picture cause no particles, shake or flash. */
const eventMargin = 64;
/** How far along its aim an enemy's gun reaches. */
const barrelLength = 14;

/** Draws everything in one world. It only reads the world, and does not depend on the GPU. */
export class Stage {
  settings = fullEffects;
  readonly cast = new Cast();
  readonly effects: Effects;
  /** While there is one, it has the camera. */
  survey: Survey | undefined;
  private readonly camera: Camera;

  constructor(
    private readonly world: World,
    readonly scenery = new Scenery(world.level),
  ) {
    this.effects = new Effects(world, scenery);
    this.camera = new Camera(world.level);
    this.jumpInTime();
  }

  /** Updates the camera, effects and animations for the tick that the world has just run. */
  afterStep(): void {
    const { world, effects } = this;
    this.camera.follow(cameraTargetsOf(world), arenaCentreOf(world));
    const visible = { ...this.camera.position, width: pictureWidth, height: pictureHeight };
    effects.density = this.settings.isLowQuality ? 0.5 : 1;
    effects.flash.setting = this.settings.flash;
    effects.step(visible);
    this.cast.step(world);
    for (const event of world.events) if (isNear(event, visible)) this.playEffect(event);
  }

  /** Resets the camera, effects and animations after the world has been restored to another tick. */
  jumpInTime(): void {
    this.effects.clear();
    this.effects.ticks = this.world.tick;
    this.camera.cutTo(cameraTargetsOf(this.world));
    this.cast.reset();
  }

  startSurvey(): void {
    this.survey = new Survey(this.world, this.cameraPosition(1));
  }

  /** The pixel of the world at the picture's top left. */
  cameraPosition(interpolation: number): Point {
    if (this.survey) return this.survey.camera.pixelPosition(interpolation);
    const steady = this.camera.pixelPosition(interpolation, this.world.party.leader);
    const shake = this.effects.shake.offset(this.settings.shake);
    return { x: steady.x - shake.x, y: steady.y - shake.y };
  }

  paint(painter: FramePainter, frameInterpolation: number): void {
    const { world, scenery, cast, effects, settings, survey } = this;
    // In a survey only the camera moves.
    const interpolation = survey ? 1 : frameInterpolation;
    const seconds = effects.seconds + interpolation / ticksPerSecond;
    const scenerySeconds = settings.isSceneryStill ? 0 : seconds;
    const hasLights = !settings.isLowQuality && !settings.isHighContrast;
    cast.flash = settings.flash;
    cast.hasOutlines = settings.isHighContrast;
    scenery.drawBackdrop(painter, scenerySeconds, hasLights);
    scenery.terrain.draw(painter, 'behind', scenerySeconds);
    if (settings.isHighContrast) dim(painter);
    survey?.drawShade(painter);
    scenery.water.drawWaves(painter, seconds);
    // The flash goes behind the rock, so that floors and spikes stay easy to see just after a pop.
    if (hasLights) effects.flash.draw(painter);
    cast.drawBehind(painter, world, interpolation, survey?.entities);
    scenery.terrain.draw(painter, 'solid');
    if (hasLights) scenery.drawHaloes(painter, scenerySeconds);
    if (settings.isHighContrast) outlineTerrain(painter, scenery.grid);
    else if (!settings.isSceneryStill) scenery.drawMotes(painter, seconds);

    effects.particles.draw(painter, 'behind', interpolation);
    cast.draw(painter, world, interpolation, survey?.entities);
    scenery.water.drawSurface(painter, seconds, (x, y) => floodAt(world, x, y) !== undefined);
    scenery.drawAbyss(painter);
    effects.particles.draw(painter, 'over', interpolation);
    survey?.draw(painter);
  }

  private playEffect(event: GameEvent): void {
    const entity = this.world.entity(event.source);
    const feet = { x: event.x, y: (entity?.y ?? event.y) - 1 };
    const hero = [...this.world.heroes, ...this.world.registry.called].find(({ id }) => id === event.source);
    const muzzle = hero
      ? this.muzzleOf(hero)
      : { x: event.x + event.dx * barrelLength, y: event.y + event.dy * barrelLength };
    playEffect(this.effects, { ...event, entity, feet, muzzle });
  }

  private muzzleOf(hero: Hero): Point {
    const [x, y] = locate(this.cast.poseOf(hero), 'muzzle');
    return { x: hero.x + x, y: hero.y + y };
  }
}

function isNear({ x, y }: Point, { left, top, width, height }: Area): boolean {
  return (
    x > left - eventMargin &&
    x < left + width + eventMargin &&
    y > top - eventMargin &&
    y < top + height + eventMargin
  );
}
