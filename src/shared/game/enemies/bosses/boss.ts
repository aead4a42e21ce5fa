import type { Condition } from '#state';
import type { Blow, Hit } from '../../combat/hit';
import type { EventType } from '../../events';
import type { Hero } from '../../hero/hero';
import { clamp, perTick, snap } from '../../maths';
import type { Body } from '../../physics/body';
import type { Roles } from '../../roles';
import type { SavedState } from '../../saved-state';
import type { World } from '../../world/world';
import { deflect } from '../blows';
import { defineEnemy, Enemy, type OwnBody, type Species, type SpeciesTraits } from '../enemy';
import type { EnemyState } from '../traits';
import { Arena } from './arena';

export type BossState<Name extends string, Owner extends Boss = Boss> = EnemyState<Name, Owner>;
export type BossCondition = Condition<Boss>;

interface BossTraits<Type extends string = string> extends SpeciesTraits<Type> {
  /** The health at which each phase ends. The last is 0. */
  readonly phases: readonly number[];
}

/** Further than any level is wide. */
const outsideTheArena = 1e6;

function isInArena(hero: Hero, boss: Boss): boolean {
  return boss.arena.holds(hero);
}

/** An enemy with an arena and phases. Nothing in the arena stands in its way, so it can never be stuck. */
export class Boss extends Enemy {
  declare readonly species: BossTraits;
  readonly arena = new Arena(this.world.terrain, this.homeX, this.homeY);
  /** The ticks until it may begin another attack. */
  lull = 0;
  /** Where it means to put its feet. */
  markX = 0;
  markY = 0;

  /** How many of its phases are over. */
  get phase(): number {
    return this.brain.bottom.data.phase;
  }

  /** No blow takes it below this, so no phase can be skipped. */
  get phaseHealth(): number {
    return this.species.phases[this.phase] ?? 0;
  }

  /** Whether a living hero is in its arena. While none is, it neither attacks nor can be hurt. An echo does not count. */
  get challenged(): boolean {
    return this.hasHeroWho(isInArena);
  }

  override get isBoss(): boolean {
    return true;
  }

  /** It stays awake wherever in the arena the hero is. */
  override get reach(): number {
    return this.arena.right - this.arena.left;
  }

  /** Whether any living hero passes a test. */
  hasHeroWho(test: (hero: Hero, boss: Boss) => boolean): boolean {
    const { heroes } = this.world;
    for (let player = 0; player < heroes.length; player++) {
      const hero = heroes[player] as Hero;
      if (hero.alive && test(hero, this)) return true;
    }
    return false;
  }

  override enlist(roles: Roles): void {
    super.enlist(roles);
    roles.bosses.push(this);
  }

  override step(): void {
    if (this.lull > 0) this.lull--;
    super.step();
  }

  override takeHit(hit: Hit): void {
    if (this.challenged) super.takeHit(hit);
    else deflect(this, hit);
  }

  override suffer({ damage, strain }: Blow): void {
    this.strain(strain);
    this.health = Math.max(this.phaseHealth, this.health - damage);
  }

  /** Only its chart can end it, by `expire`. */
  override crush(): void {}

  /**
   * Adds its defeat to the save point at once. Nothing else since the checkpoint goes with it, for a door
   * that has shut behind the hero would then bar the way from there.
   */
  saveDefeat(): void {
    const { savePoint } = this.world;
    const { channel } = this.spec;
    const spent = savePoint.spent.includes(this.id) ? [] : [this.id];
    const latched = this.lastOnChannel && !savePoint.latched.includes(channel) ? [channel] : [];
    if (spent.length + latched.length === 0) return;
    this.world.savePoint = {
      ...savePoint,
      spent: [...savePoint.spent, ...spent],
      latched: [...savePoint.latched, ...latched],
    };
  }

  expire(): void {
    this.announce('bossDeath');
    // Again, in case a checkpoint was reached or another guard fell while it was dying.
    this.saveDefeat();
    super.crush();
  }

  /** Announces something at a place other than its middle. */
  announceAt(type: EventType, x: number, y: number, dx = 0, dy = 0): void {
    this.world.events.push({ type, source: this.id, x, y, dx, dy });
  }

  override save(): SavedState<Boss> {
    const { lull, markX, markY } = this;
    return { ...super.save(), lull, markX, markY };
  }

  /** Anyone in the arena comes before anyone outside it. */
  protected override remotenessOf(target: Body): number {
    return super.remotenessOf(target) + (this.arena.holds(target) ? 0 : outsideTheArena);
  }

  protected override travel(): void {
    const { left, right, floor } = this.arena;
    this.x = clamp(this.x + snap(perTick(this.vx)), left + this.width / 2, right - this.width / 2);
    this.y = Math.min(floor, this.y + snap(perTick(this.vy)));
    if (this.y === floor) this.vy = 0;
    this.sense();
  }
}

export function defineBoss<Type extends string, Made extends Boss = Boss>(
  definition: BossTraits<Type> & OwnBody<Made>,
): Species<Type> {
  // Its arena is measured from wherever it is put, wet or dry.
  return { ...defineEnemy<Type, Boss>({ body: Boss, ...definition }), size: [3, 3], needsWater: false };
}

/** The boss that is being fought, from its waking to its death. */
export function activeBoss(world: World): Boss | undefined {
  return world.registry.bosses.find(({ brain }) => !brain.hasTag('asleep'));
}
