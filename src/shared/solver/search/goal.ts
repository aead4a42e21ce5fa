import type { Enemy } from '#game/enemies/enemy';
import type { Entity } from '#game/entity';
import { canUse } from '#game/hero/grants';
import type { Hero } from '#game/hero/hero';
import { length, perTick } from '#game/maths';
import { Roles } from '#game/roles';
import { tuning } from '#game/tuning';
import type { World } from '#game/world/world';
import type { Simulation } from '../simulation';
import { beatTicks, poses } from '../waypoints/hint';
import type { RouteStage } from '../waypoints/stages';
import { touches } from '../waypoints/tasks';
import { DistanceField } from './distance-field';
import { canSee, gapBetween } from './sight';

/** Weights for the estimate, in ticks of travel. */
const weight = {
  health: 40,
  posture: 0.3,
  parriedPosture: 1,
  switch: 60,
  charge: 70,
  shotInFlight: 0.6,
  wrongGear: 25,
};

/**
 * In a fight, getting nearer than this to the box (in ticks) or the enemy (in pixels) does not improve the
 * estimate.
 */
const fightSlack = 30;
const fightRange = 90;

/** The goal test and the heuristic for one stage, set up from the world where its search starts. */
export class Goal {
  readonly field: DistanceField;
  readonly wantsCharge: boolean;
  /** Whether the hero must get to one of the stage's boxes. */
  readonly needsPlace: boolean;
  readonly hero: Hero;
  private readonly world: World;
  private readonly healthToLeave: number;
  private readonly startTick: number;
  private readonly startEchoes: number;

  constructor(
    readonly stage: RouteStage,
    simulation: Simulation,
  ) {
    this.world = simulation.world;
    this.hero = simulation.hero;
    const { words, on, off, until, hit } = stage.hint;
    const { enemies, items, needsCharge } = stage.tasks;
    this.wantsCharge = needsCharge;
    this.needsPlace = words.has('here') || !(on || off || until || enemies.length + items.length > 0);
    this.healthToLeave = hit > 0 ? Math.max(0, this.enemyHealth - hit) : 0;
    this.startTick = this.world.tick;
    this.startEchoes = this.hero.echoes.length;
    // A Dive has fallen a long way by the end of its first beat, so it must begin above the box.
    const rise = stage.hint.poses.includes('diving') ? perTick(tuning.diveSpeed) * (beatTicks - 2) : 0;
    this.field = new DistanceField(
      simulation,
      stage.boxes.map((box) => ({ ...box, top: box.top - rise })),
    );
  }

  get isFight(): boolean {
    return this.stage.tasks.enemies.length > 0;
  }

  /** With Fire switched off, a fight is settled with the blade, unless the hero must keep to the box. */
  get wantsBlade(): boolean {
    return this.stage.hint.poses.includes('holstered') || (this.isJammed && !this.needsPlace);
  }

  /** Whether parries are what will meet it: it waits on an enemy with the blade out, or fights with no weapon. */
  get mustParry(): boolean {
    return this.wantsBlade ? this.stage.tasks.watched.length > 0 : this.isJammed;
  }

  private get isJammed(): boolean {
    return this.isFight && !canUse(this.hero, 'fire');
  }

  /** Whether waiting may be enough to meet it. */
  get involvesWaiting(): boolean {
    const { waitTicks, until, off } = this.stage.hint;
    return this.isFight || waitTicks > 0 || until !== undefined || off !== undefined;
  }

  get enemyHealth(): number {
    return this.enemiesById(this.stage.tasks.enemies).reduce((sum, foe) => sum + foe.health, 0);
  }

  /** The nearest thing that must be hit. */
  get target(): Entity | undefined {
    const { hero } = this;
    const targets = this.present([...this.stage.tasks.enemies, ...this.stage.tasks.switches]);
    return targets.sort((one, other) => gapBetween(hero, one) - gapBetween(hero, other))[0];
  }

  isMet(): boolean {
    const { world, hero } = this;
    const { kind, hint, boxes } = this.stage;
    if (kind === 'exit') return world.finished;
    if (kind === 'script') return world.tick > this.startTick;
    if (kind !== 'reach') return hero.echoes.length === this.startEchoes + (kind === 'push' ? 1 : -1);
    return (
      (!this.needsPlace || boxes.some((box) => touches(box, hero))) &&
      hint.poses.every((pose) => poses[pose](hero)) &&
      (hint.on === undefined || world.channels.powered(hint.on)) &&
      (hint.off === undefined || !world.channels.powered(hint.off)) &&
      (hint.until === undefined || this.someEnemyIsIn(hint.until)) &&
      world.tick - this.startTick >= hint.waitTicks &&
      this.present(this.stage.tasks.items).length === 0 &&
      (this.enemyHealth <= this.healthToLeave || (hint.on !== undefined && !hint.words.has('defeat')))
    );
  }

  /** About how many ticks are left. It guides the search, and need not be a true bound. */
  estimate(): number {
    const { hero, target, stage } = this;
    const travel = this.field.from(hero);
    const waiting = Math.max(0, this.startTick + stage.hint.waitTicks - this.world.tick);
    const wrongGear = poses.holstered(hero) !== this.wantsBlade;
    const charge = poses.charged(hero)
      ? 1
      : Math.min(1, hero.input.fireTicks / (tuning.chargeDelay + tuning.chargeTicks));
    const readiness = (wrongGear ? weight.wrongGear : 0) - (this.wantsCharge ? charge * weight.charge : 0);
    const otherWork = waiting + readiness + this.present(this.stage.tasks.items).length * weight.switch;
    if (this.mustParry && !target) {
      const strain = this.enemiesById(stage.tasks.watched).reduce((sum, foe) => sum + foe.posture, 0);
      return Math.max(0, travel - fightSlack / 2) + otherWork - strain * weight.parriedPosture;
    }
    if (!target) return travel + otherWork;
    const foe = this.enemiesById(stage.tasks.enemies).find((enemy) => enemy === target);
    if (!foe)
      return travel + otherWork - this.damageInFlight(target, tuning.chargedShot.damage) * weight.switch;
    const range = this.wantsBlade ? tuning.slash.reach : fightRange;
    const chase = Math.max(0, travel - fightSlack) / 2 + Math.max(0, gapBetween(hero, target) - range) / 4;
    // With neither blaster nor blade, all that is left is to stand and parry.
    const approach = this.isJammed && !this.wantsBlade ? travel : chase;
    const health = this.enemyHealth - this.damageInFlight(foe, foe.health) - charge * weight.shotInFlight;
    return approach + otherWork + health * weight.health - foe.posture * weight.posture;
  }

  private someEnemyIsIn(state: string): boolean {
    return this.enemiesById(this.stage.tasks.watched).some((entity) =>
      entity.brain.paths().join('/').toLowerCase().split('/').includes(state),
    );
  }

  /** A shot on its way counts for something, or firing would look like a waste until it landed. */
  private damageInFlight(target: Entity, most: number): number {
    let damage = 0;
    for (const shot of this.world.registry.shots) {
      if (shot.style === 'hostile' || shot.struck.includes(target.id)) continue;
      if (this.wantsCharge && shot.style !== 'charged') continue;
      const [dx, dy] = [target.x - shot.x, target.middleY - shot.middleY];
      const miss = Math.abs(dx * shot.vy - dy * shot.vx) / length(shot.vx, shot.vy);
      const reaches = length(dx, dy) < perTick(length(shot.vx, shot.vy)) * shot.ticksLeft;
      const onCourse = dx * shot.vx + dy * shot.vy > 0 && miss < (target.height + shot.height) / 2;
      if (reaches && onCourse && canSee(shot, target)) damage += shot.damage;
    }
    return Math.min(damage, most) * weight.shotInFlight;
  }

  private enemiesById(ids: readonly number[]): readonly Enemy[] {
    return ids.length > 0 ? Roles.of(this.present(ids)).enemies : [];
  }

  private present(ids: readonly number[]): Entity[] {
    return ids.flatMap((id) => this.world.entity(id) ?? []);
  }
}
