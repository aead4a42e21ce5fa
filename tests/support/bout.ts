import { loadLevel } from '#cli/level-files';
import { deliver } from '#game/combat/hit';
import { Roles } from '#game/roles';
import { tuning } from '#game/tuning';
import { bossKinds } from '#game/world/kinds';
import { World } from '#game/world/world';
import { Scene } from '#support/scene';

const levels = {
  forgemaster: loadLevel('foundry-boss'),
  leviathan: loadLevel('cistern-boss'),
  redactor: loadLevel('archive-boss'),
  recursor: loadLevel('overflow-boss'),
};

/** Every phase of every boss, as its kind and the phase's number from 0. */
export const phases = bossKinds.flatMap(({ type, phases }) => phases.map((_, phase) => [type, phase]));

export const lastPhaseOf = (kind) => phases.findLast(([type]) => type === kind)[1];

/** A scene in a boss's own level. */
export class Bout extends Scene {
  constructor(kind) {
    super();
    this.world = new World(levels[kind]);
    this.hero = this.world.heroes[0];
  }

  get boss() {
    return Roles.of(this.world.entities).bosses[0];
  }

  thing() {
    return this.boss;
  }

  /** Stands the hero that far from the arena's left wall, on the floor or the dock, or higher by `rise`. */
  standAt(along, rise = 0) {
    const { left, surface, floor } = this.boss.arena;
    this.hero.standAt(left + along, (surface < floor ? surface - 16 : floor) - rise);
    return this;
  }

  /** Wakes the boss, and skips its entrance and all before the start of a phase. */
  begin(phase = 0) {
    const { spec, species } = this.boss;
    this.boss.saveChannel(spec.staging.entrance);
    this.standAt(150).await('Waking');
    if (phase > 0) this.boss.health = species.phases[phase - 1];
    this.until(({ world }) => world.events.some(({ type }) => type === 'bossRoar'), 'invulnerable');
    const interlude = this.boss.brain.base;
    this.until(({ boss }) => boss.brain.base !== interlude, 'invulnerable');
    this.log = [];
    return this;
  }

  /** Waits, unharmed, for the boss to be in a state. */
  await(state, actions = '') {
    return this.until(({ boss }) => boss.brain.isIn(state), `invulnerable ${actions}`, 4000);
  }

  /** Hits the boss as the hero would, and returns the damage. `side` is 1 for its face and -1 for its back. */
  hit(kind, side = 1) {
    const { boss } = this;
    const { health } = boss;
    const blows = { ...tuning, charged: tuning.chargedShot, returned: tuning.returnedShot };
    deliver(boss, kind, blows[kind], kind === 'dive' ? 0 : -side * boss.facing);
    return health - boss.health;
  }

  /** The longest run of waits after which `lines` bring the hero unhurt through the next `ticks`. */
  leeway(ticks, ...lines) {
    const { world, hero } = this;
    const start = world.snapshot();
    let [run, longest] = [0, 0];
    for (let wait = 1; wait < ticks; wait++) {
      this.play(`${wait}`, ...lines).until(() => world.tick >= start.tick + ticks);
      run = hero.health === tuning.health ? run + 1 : 0;
      longest = Math.max(longest, run);
      world.restore(start);
    }
    this.play(`${ticks}`);
    if (hero.health === tuning.health) throw new Error('The attack misses even a hero who does nothing.');
    world.restore(start);
    return longest;
  }
}

export const bout = (kind, phase = 0) => new Bout(kind).begin(phase);
