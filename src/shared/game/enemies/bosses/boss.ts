import type { Condition } from '#state';
import type { Blow, Hit } from '../../combat/hit';
import type { EventType } from '../../events';
import type { Hero } from '../../hero/hero';
import { clamp, perTick, snap } from '../../maths';
import type { Body } from '../../physics/body';
import { leastPowerTicks } from '../../props/prop';
import type { Roles } from '../../roles';
import type { SavedState } from '../../saved-state';
import type { World } from '../../world/world';
import { deflect } from '../blows';
import { defineEnemy, Enemy, type OwnBody, type Species, type SpeciesTraits } from '../enemy';
import type { EnemyState } from '../traits';
import { Arena } from './arena';
import { type BossSpec, bossForm, type Fight } from './staging';

export type BossState<Name extends string, Owner extends Boss = Boss> = EnemyState<Name, Owner>;
export type BossCondition = Condition<Boss>;

type BossTraits<Type extends string = string> = SpeciesTraits<Type> & Fight;

/** Its traits with only the phases that the map asks for, and the health that those take. */
function shortened(species: BossTraits, { staging }: BossSpec): BossTraits {
  const phases = species.phases.slice(0, staging?.phases ?? species.usualPhases);
  const unused = phases.at(-1) ?? 0;
  return { ...species, health: species.health - unused, phases: phases.map((health) => health - unused) };
}

/** Further than any level is wide. */
const outsideTheArena = 1e6;

function isInArena(hero: Hero, boss: Boss): boolean {
  return boss.arena.holds(hero);
}

/** An enemy with an arena and phases. Nothing in the arena stands in its way, so it can never be stuck. */
export class Boss extends Enemy {
  declare readonly species: BossTraits;
  declare readonly spec: BossSpec;
  readonly arena = new Arena(this.world, this.homeX, this.homeY);
  /** The ticks until it may begin another attack. */
  lull = 0;
  /** Where it means to put its feet. */
  markX = 0;
  markY = 0;

  constructor(world: World, spec: BossSpec, species: SpeciesTraits) {
    super(world, spec, shortened(species as BossTraits, spec));
  }

  /** How many of its phases are over. */
  get phase(): number {
    return this.brain.bottom.data.phase;
  }

  /** No blow takes it below this, so no phase can be skipped. */
  get phaseHealth(): number {
    return this.species.phases[this.phase] ?? 0;
  }

  /** The health that is left before this phase ends. */
  get healthInPhase(): number {
    return this.health - this.phaseHealth;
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
    this.powerArena();
  }

  override takeHit(hit: Hit): void {
    if (this.challenged) super.takeHit(hit);
    else deflect(this, hit);
  }

  override suffer({ damage, strain }: Blow): void {
    this.strain(strain);
    this.health = Math.max(this.phaseHealth, this.health - damage);
  }

  /** Nothing that it passes over takes it along. */
  override carry(): void {}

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

  /** Powers a channel for good, and adds that alone to the save point, so that a retry finds it on. */
  saveChannel(channel = ''): void {
    if (channel === '') return;
    const { savePoint, channels } = this.world;
    channels.latch(channel);
    if (!savePoint.latched.includes(channel))
      this.world.savePoint = { ...savePoint, latched: [...savePoint.latched, channel] };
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

  /** These channels are never latched, so no checkpoint saves an arena that is half changed. */
  private powerArena(): void {
    const { staging } = this.spec;
    if (!staging || this.brain.hasTag('asleep')) return;
    const { channels, clock } = this.world;
    for (const channel of staging.duringPhase[this.phase] ?? [])
      channels.powerUntil(channel, clock + leastPowerTicks);
  }
}

export function defineBoss<Type extends string, Made extends Boss = Boss>(
  definition: BossTraits<Type> & OwnBody<Made>,
): Species<Type> {
  const enemy = defineEnemy<Type, Boss>({ body: Boss, ...definition });
  // Its arena is measured from wherever it is put, wet or dry.
  return { ...enemy, ...bossForm(definition.type, definition), needsWater: false };
}

/** The boss that is being fought, from its waking to its death. */
export function activeBoss(world: World): Boss | undefined {
  return world.registry.bosses.find(({ brain }) => !brain.hasTag('asleep'));
}
