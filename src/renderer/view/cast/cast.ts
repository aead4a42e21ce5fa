import { Shot } from '#game/combat/shot';
import { Boss } from '#game/enemies/bosses/boss';
import { Hazard } from '#game/enemies/bosses/hazard';
import { Enemy } from '#game/enemies/enemy';
import type { Entity } from '#game/entity';
import type { Hero } from '#game/hero/hero';
import { Prop } from '#game/props/prop';
import type { World } from '#game/world/world';
import { overlaps } from '../art/areas';
import { lerp } from '../art/numbers';
import type { Area, SceneryPainter } from '../painter';
import { drawBoss } from './bosses/draw-boss';
import { drawHazard } from './bosses/hazards';
import type { DrawContext } from './draw-context';
import { drawEnemy, drawEnemyMarks, drawFallen, fadeTicks } from './enemies/draw-enemy';
import { EventHistory } from './event-history';
import { ghostColouring } from './hero/colourings';
import { drawEchoes } from './hero/echo-images';
import { drawEchoMarks } from './hero/echo-marks';
import { drawFigure } from './hero/figure';
import { HeroView } from './hero/hero-view';
import type { HeroPose } from './hero/pose';
import { drawMechanism, drawProp } from './props/painters';
import { drawShot } from './shots';
import { Wiring } from './wiring';

/** How far a picture, its marks and its light may reach beyond an entity's box. */
const overhang = 64;
/** An enemy's line of sight shows even while the enemy does not. */
const sightOverhang = 240;
/** A ghost that moves further than this in a tick has popped or respawned, and is not drawn on the way. */
const longestStride = 32;

/** Draws the entities of one world. It only reads the world, and bakes each picture when it is first needed. */
export class Cast {
  /** The strength of flashes, from 0 to 1. */
  flash = 1;
  /** A pose to draw as a ghost. Each `step` takes it in. */
  ghost: HeroPose | undefined;
  /** The ids of the cogs that the player found in earlier runs. */
  foundCogs: readonly number[] = [];
  private wiring: Wiring | undefined;
  private readonly heroViews = new Map<Hero, HeroView>();
  private history = new EventHistory();
  /** The living enemies, and the defeated ones that have not yet faded. */
  private enemies: Enemy[] = [];
  private ghosts: readonly [last?: HeroPose, newest?: HeroPose] = [];
  private clock = -1;

  /** Call it after each tick. */
  step(world: World): void {
    const { history } = this;
    history.step(world);
    this.ghosts = [this.ghosts[1], this.ghost];
    for (const hero of this.heroViews.keys()) if (!world.heroes.includes(hero)) this.heroViews.delete(hero);
    // The world's clock stands still in a hit-stop, and so do the heroes.
    if (world.clock !== this.clock) for (const hero of world.heroes) this.viewOf(hero).step(history);
    this.clock = world.clock;
    this.enemies = [
      ...this.enemies.filter(({ gone, id }) => gone && history.since('enemyDeath', id) < fadeTicks),
      ...world.registry.bodies.filter((body) => body instanceof Enemy),
    ];
  }

  /** Forgets everything in motion, after a jump in time. */
  reset(): void {
    this.heroViews.clear();
    this.history = new EventHistory();
    this.enemies = [];
    this.ghosts = [];
  }

  /** How a hero looks on this tick. A list of these, one a tick, is a ghost. */
  poseOf(hero: Hero): HeroPose {
    return this.viewOf(hero).pose;
  }

  /** Draws what passes behind the terrain: tracks, pistons, currents and fields. */
  drawBehind(painter: SceneryPainter, world: World, interpolation: number): void {
    const context = this.contextFor(painter, world, interpolation);
    for (const entity of world.entities) {
      if (entity instanceof Prop && overlaps(boxOf(entity), painter.visible, spanOf(entity)))
        drawMechanism(entity, context);
    }
  }

  /** Draws the rest, from the least urgent to the most. */
  draw(painter: SceneryPainter, world: World, interpolation: number): void {
    const context = this.contextFor(painter, world, interpolation);
    const { entities, heroes } = world;
    const shown = entities.filter((entity) =>
      overlaps(
        boxOf(entity),
        painter.visible,
        entity instanceof Enemy ? sightOverhang + entity.reach : overhang + spanOf(entity),
      ),
    );
    const enemies = shown.filter((entity) => entity instanceof Enemy);
    for (const entity of shown) if (entity instanceof Prop) drawProp(entity, context);
    this.drawGhost(context);
    for (const enemy of this.enemies) if (enemy.gone && !(enemy instanceof Boss)) drawFallen(enemy, context);
    // A boss could hide an echo whole, and an echo could hide any other enemy.
    for (const enemy of enemies) if (enemy instanceof Boss) drawBoss(enemy, context);
    for (const hero of heroes) drawEchoes(hero, context);
    for (const enemy of enemies) if (!(enemy instanceof Boss)) drawEnemy(enemy, context);
    for (const entity of world.registry.others) if (entity instanceof Hazard) drawHazard(entity, context);
    for (const hero of heroes) drawEchoMarks(hero, context);
    for (const entity of shown) if (entity instanceof Shot) drawShot(entity, context);
    for (const hero of heroes.toReversed()) this.viewOf(hero).draw(context);
    for (const enemy of enemies) drawEnemyMarks(enemy, context);
  }

  private drawGhost({ painter, interpolation }: DrawContext): void {
    const [last, pose] = this.ghosts;
    if (!pose) return;
    const from = last && Math.hypot(pose.x - last.x, pose.y - last.y) < longestStride ? last : pose;
    const place = [
      Math.round(lerp(from.x, pose.x, interpolation)),
      Math.round(lerp(from.y, pose.y, interpolation)),
    ] as const;
    drawFigure(painter, pose, place, ghostColouring, { alpha: 0.5 });
  }

  private viewOf(hero: Hero): HeroView {
    const view = this.heroViews.get(hero) ?? new HeroView(hero);
    this.heroViews.set(hero, view);
    return view;
  }

  private contextFor(painter: SceneryPainter, world: World, interpolation: number): DrawContext {
    this.wiring ??= new Wiring(world);
    const { flash, foundCogs, history, wiring } = this;
    return { painter, world, interpolation, flash, foundCogs, history, wiring };
  }
}

/** A prop is judged by its place in the level, since an open door has no size and a platform has a track. */
function boxOf(entity: Entity): Area {
  return entity instanceof Prop ? entity.spec : entity;
}

/** How far a prop travels from that place. */
function spanOf(entity: Entity): number {
  if (!(entity instanceof Prop) || !('travel' in entity.spec)) return 0;
  const { spec } = entity;
  return Math.hypot(spec.travel.x, spec.travel.y) + ('radius' in spec ? Math.abs(spec.radius) : 0) + overhang;
}
