import type { CalledEcho } from '#game/echoes/called-echo';
import type { Enemy } from '#game/enemies/enemy';
import type { Hero } from '#game/hero/hero';
import type { Prop } from '#game/props/prop';
import { Roles } from '#game/roles';
import type { World } from '#game/world/world';
import { overlaps } from '../art/areas';
import { lerp } from '../art/numbers';
import { type Outline, outlines, outlining } from '../high-contrast';
import type { Area, SceneryPainter } from '../painter';
import { BankedThings } from './banked-things';
import { drawBoss } from './bosses/draw-boss';
import { drawHazard } from './bosses/hazards';
import type { DrawContext } from './draw-context';
import { drawDefeated, drawEnemy, drawEnemyMarks, fadeTicks } from './enemies/draw-enemy';
import { EventHistory } from './event-history';
import { drawCalledMarks } from './hero/called-marks';
import { CalledView } from './hero/called-view';
import { type Colouring, ghostColouring } from './hero/colourings';
import { drawEchoes } from './hero/echo-images';
import { drawEchoMarks } from './hero/echo-marks';
import { drawFigure } from './hero/figure';
import { HeroView } from './hero/hero-view';
import type { HeroPose } from './hero/pose';
import { painterOf } from './props/painters';
import { drawShot } from './shots';
import { Wiring } from './wiring';

/** How far a picture, its marks and its light may reach beyond an entity's box. */
const cullMargin = 64;
/** An enemy's aim line can be in view while the enemy is not, so enemies get a wider margin. */
const enemyCullMargin = 240;
/** A ghost that moves farther than this in a tick has popped or respawned, so it is not interpolated. */
const teleportDistance = 32;

/** Draws the entities of one world. It only reads the world, and bakes each picture when it is first needed. */
export class Cast {
  /** The strength of flashes, from 0 to 1. */
  flash = 1;
  /** For high contrast. */
  hasOutlines = false;
  /** The ghost's pose. Set it before each `step`. */
  ghost: HeroPose | undefined;
  /** The ids of the cogs that the player found in earlier runs. */
  foundCogs: readonly number[] = [];
  /** In place of the players' own colours. */
  heroColouring: Colouring | undefined;
  private wiring: Wiring | undefined;
  private readonly heroViews = new Map<Hero, HeroView>();
  private readonly calledViews = new Map<Hero, CalledView>();
  private history = new EventHistory();
  private bankedThings = new BankedThings();
  /** The living enemies, and the defeated ones that have not yet faded. Bosses have their own death animation. */
  private enemies: Enemy[] = [];
  private ghosts: readonly [last?: HeroPose, newest?: HeroPose] = [];
  private clock = -1;

  /** Call it after each tick. */
  step(world: World): void {
    const { history } = this;
    history.step(world);
    this.bankedThings.step(world);
    this.ghosts = [this.ghosts[1], this.ghost];
    for (const hero of this.heroViews.keys()) if (!world.heroes.includes(hero)) this.heroViews.delete(hero);
    for (const echo of world.registry.called) this.meet(echo);
    for (const [echo, view] of this.calledViews) if (view.isOver(history)) this.calledViews.delete(echo);
    // The world's clock stands still in a hit-stop, and so do the heroes.
    if (world.clock !== this.clock) {
      for (const hero of world.heroes) this.viewOf(hero).step(history);
      for (const view of this.calledViews.values()) view.step(history);
    }
    this.clock = world.clock;
    this.enemies = [
      ...this.enemies.filter(({ gone, id }) => gone && history.since('enemyDeath', id) < fadeTicks),
      ...world.registry.enemies.filter(({ isBoss }) => !isBoss),
    ];
  }

  /** Clears all animation state, after the world has been restored to another tick. */
  reset(): void {
    this.heroViews.clear();
    this.calledViews.clear();
    this.clock = -1;
    this.history = new EventHistory();
    this.bankedThings = new BankedThings();
    this.enemies = [];
    this.ghosts = [];
  }

  /** How a hero looks on this tick. A list of these, one a tick, is a ghost. */
  poseOf(hero: Hero): HeroPose {
    return (this.calledViews.get(hero) ?? this.viewOf(hero)).pose;
  }

  /** Draws what passes behind the terrain: tracks, pistons, currents and fields. */
  drawBehind(painter: SceneryPainter, world: World, interpolation: number, entities = world.entities): void {
    const context = this.contextFor(painter, world, interpolation);
    for (const prop of propsInView(Roles.of(entities), painter.visible))
      painterOf(prop).behind?.(prop, context);
  }

  /** Draws everything else, with what matters most to the player on top. */
  draw(painter: SceneryPainter, world: World, interpolation: number, entities = world.entities): void {
    const context = this.contextFor(painter, world, interpolation);
    const { visible } = painter;
    const roles = Roles.of(entities);
    const { heroes, hazards, shots } = roles;
    const isInView = (enemy: Enemy): boolean => overlaps(enemy, visible, enemyCullMargin + enemy.reach);
    const enemies = roles.enemies.filter(isInView);
    const outlined = (outline: Outline | undefined, draw: (context: DrawContext) => void): void => {
      if (this.hasOutlines && outline) draw({ ...context, painter: outlining(painter, outline) });
      draw(context);
    };
    for (const prop of propsInView(roles, visible))
      outlined(this.hasOutlines ? outlineOf(prop) : undefined, (each) => painterOf(prop).inFront(prop, each));
    for (const crate of roles.crates)
      if (overlaps(crate, visible, cullMargin))
        outlined(outlines.thing, (each) => painterOf(crate).inFront(crate, each));
    this.drawGhost(context);
    for (const enemy of this.enemies) if (enemy.gone) drawDefeated(enemy, context);
    // Echoes go over bosses, which could hide them, and under other enemies, which they could hide.
    for (const boss of roles.bosses)
      if (isInView(boss)) outlined(outlines.threat, (each) => drawBoss(boss, each));
    for (const hero of heroes) drawEchoes(hero, context);
    for (const hero of heroes) this.viewOf(hero).drawCallLinks(context);
    for (const echo of roles.called) this.meet(echo);
    for (const view of this.calledViews.values()) view.draw(context);
    for (const enemy of enemies)
      if (!enemy.isBoss) outlined(outlines.threat, (each) => drawEnemy(enemy, each));
    for (const hazard of hazards) outlined(outlines.threat, (each) => drawHazard(hazard, each));
    this.bankedThings.draw(context);
    for (const hero of heroes) drawEchoMarks(hero, context);
    drawCalledMarks(roles.called, context);
    for (const shot of shots) if (overlaps(shot, visible, cullMargin)) drawShot(shot, context);
    for (const hero of heroes.toReversed()) outlined(outlines.hero, (each) => this.viewOf(hero).draw(each));
    for (const enemy of enemies) drawEnemyMarks(enemy, context);
  }

  private drawGhost({ painter, interpolation }: DrawContext): void {
    const [last, pose] = this.ghosts;
    if (!pose) return;
    const from = last && Math.hypot(pose.x - last.x, pose.y - last.y) < teleportDistance ? last : pose;
    const place = [
      Math.round(lerp(from.x, pose.x, interpolation)),
      Math.round(lerp(from.y, pose.y, interpolation)),
    ] as const;
    drawFigure(painter, pose, place, ghostColouring, { alpha: 0.5 });
  }

  private viewOf(hero: Hero): HeroView {
    const view = this.heroViews.get(hero) ?? new HeroView(hero, this.heroColouring);
    this.heroViews.set(hero, view);
    return view;
  }

  private meet(echo: CalledEcho): void {
    if (!this.calledViews.has(echo)) this.calledViews.set(echo, new CalledView(echo));
  }

  private contextFor(painter: SceneryPainter, world: World, interpolation: number): DrawContext {
    this.wiring ??= new Wiring(world);
    const { flash, foundCogs, history, wiring } = this;
    return { painter, world, interpolation, flash, foundCogs, history, wiring };
  }
}

/** Props are culled by their area in the level, because an open door has no size and a platform has a track. */
function propsInView({ props }: Roles, visible: Area): Prop[] {
  return props.filter(({ spec, range }) => overlaps(spec, visible, cullMargin + range));
}

/** An area that acts on whoever is inside has a frame of its own. */
function outlineOf(prop: Prop): Outline | undefined {
  const { solids, touchable } = Roles.of([prop]);
  if (prop.touch && prop.endangers) return outlines.threat;
  return solids.length + touchable.length > 0 ? outlines.thing : undefined;
}
