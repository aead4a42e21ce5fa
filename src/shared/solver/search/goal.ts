import type { Enemy } from '#game/enemies/enemy';
import type { Entity } from '#game/entity';
import { canUse } from '#game/hero/grants';
import type { Hero } from '#game/hero/hero';
import { length, perTick } from '#game/maths';
import { Roles } from '#game/roles';
import { tuning } from '#game/tuning';
import type { World } from '#game/world/world';
import { touches } from '../waypoints/errands';
import { beatTicks, poses } from '../waypoints/hint';
import type { Stage } from '../waypoints/stages';
import { DistanceField } from './distance-field';
import { canSee, gapBetween } from './sight';

/** What things are worth, in ticks of travel. */
const worth = { health: 40, posture: 0.3, switch: 60, charge: 70, shotInFlight: 0.6, wrongGear: 25 };

/** In a fight, the hero is drawn no nearer than this to the box (in ticks) or the enemy (in pixels). */
const fightSlack = 30;
const fightRange = 90;

/** A stage, as it stands in the world where the search for it starts: is it met, and how far off is it? */
export class Goal {
  readonly field: DistanceField;
  readonly wantsCharge: boolean;
  private readonly needsPlace: boolean;
  private readonly healthToLeave: number;
  private readonly startTick: number;
  private readonly startEchoes: number;

  constructor(
    readonly stage: Stage,
    private readonly world: World,
  ) {
    const { words, on, off, until, hit } = stage.hint;
    const { foes, items, needsCharge } = stage.errands;
    this.wantsCharge = needsCharge;
    this.needsPlace = words.has('here') || !(on || off || until || foes.length + items.length > 0);
    this.healthToLeave = hit > 0 ? Math.max(0, this.foeHealth - hit) : 0;
    this.startTick = world.tick;
    this.startEchoes = this.hero.echoes.length;
    // A Dive has fallen a long way by the end of its first beat, so it must begin above the box.
    const rise = stage.hint.poses.includes('diving') ? perTick(tuning.diveSpeed) * (beatTicks - 2) : 0;
    this.field = new DistanceField(
      world,
      stage.boxes.map((box) => ({ ...box, top: box.top - rise })),
    );
  }

  get hero(): Hero {
    return this.world.heroes[0] as Hero;
  }

  get isFight(): boolean {
    return this.stage.errands.foes.length > 0;
  }

  /** With Fire switched off, a fight is settled with the blade, unless the hero must keep to the box. */
  get wantsBlade(): boolean {
    return this.stage.hint.poses.includes('holstered') || (this.isJammed && !this.needsPlace);
  }

  private get isJammed(): boolean {
    return this.isFight && !canUse(this.hero, 'fire');
  }

  /** Whether time alone may bring it about. */
  get takesPatience(): boolean {
    const { waitTicks, until, off } = this.stage.hint;
    return this.isFight || waitTicks > 0 || until !== undefined || off !== undefined;
  }

  get foeHealth(): number {
    return this.enemies(this.stage.errands.foes).reduce((sum, foe) => sum + foe.health, 0);
  }

  /** The nearest thing that must be hit. */
  get target(): Entity | undefined {
    const { hero } = this;
    const targets = this.present([...this.stage.errands.foes, ...this.stage.errands.switches]);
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
      this.present(this.stage.errands.items).length === 0 &&
      (this.foeHealth <= this.healthToLeave || (hint.on !== undefined && !hint.words.has('defeat')))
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
    const readiness = (wrongGear ? worth.wrongGear : 0) - (this.wantsCharge ? charge * worth.charge : 0);
    const chores = waiting + readiness + this.present(this.stage.errands.items).length * worth.switch;
    if (!target) return travel + chores;
    const foe = this.enemies(stage.errands.foes).find((enemy) => enemy === target);
    if (!foe) return travel + chores - this.damageInFlight(target, tuning.chargedShot.damage) * worth.switch;
    const range = this.wantsBlade ? tuning.slash.reach : fightRange;
    const chase = Math.max(0, travel - fightSlack) / 2 + Math.max(0, gapBetween(hero, target) - range) / 4;
    // With neither blaster nor blade, all that is left is to stand and parry.
    const approach = this.isJammed && !this.wantsBlade ? travel : chase;
    const health = this.foeHealth - this.damageInFlight(foe, foe.health) - charge * worth.shotInFlight;
    return approach + chores + health * worth.health - foe.posture * worth.posture;
  }

  private someEnemyIsIn(state: string): boolean {
    return this.enemies(this.stage.errands.watched).some((entity) =>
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
    return Math.min(damage, most) * worth.shotInFlight;
  }

  private enemies(ids: readonly number[]): readonly Enemy[] {
    return ids.length > 0 ? Roles.of(this.present(ids)).enemies : [];
  }

  private present(ids: readonly number[]): Entity[] {
    return ids.flatMap((id) => this.world.entity(id) ?? []);
  }
}
