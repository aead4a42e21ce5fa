import { ticksPerSecond } from '#shared/units';
import { deliver } from '../../combat/hit';
import { touchesHurtbox } from '../../combat/hurtbox';
import { Entity } from '../../entity';
import { perTick, snap } from '../../maths';
import type { Body } from '../../physics/body';
import type { Roles } from '../../roles';
import type { SavedState } from '../../saved-state';
import type { Boss } from './boss';

export type HazardForm =
  'wave' | 'flame' | 'ingot' | 'geyser' | 'steam' | 'beam' | 'phantom' | 'rule' | 'drip';

export interface HazardType {
  readonly form: HazardForm;
  readonly width: number;
  readonly height: number;
  /** How long it shows, harmless, before it starts. */
  readonly fuse?: number;
  /** How long it then lasts. Without this, it travels until it meets a wall or the floor. */
  readonly ticks?: number;
  /** Along the way it faces, and downward. */
  readonly speed?: number;
  readonly fallSpeed?: number;
}

/** The blow of any attack that has to be avoided. */
export const crushing = { damage: 1, strain: 0, unblockable: true };

/** A danger that a boss lets loose. None can be blocked: the hero has to be elsewhere. */
export class Hazard extends Entity {
  readonly kind = 'hazard';
  form: HazardForm = 'wave';
  facing = 1;
  vx = 0;
  vy = 0;
  /** The ticks since it started, negative while the fuse burns. */
  age = 0;
  fuse = 0;
  life = 0;
  /** The height at which it will end. */
  endY = 0;

  static spawn(boss: Boss, type: HazardType, x: number, y: number, facing: number = boss.facing): void {
    const { world, arena } = boss;
    const { form, width, height, fuse = 0, speed = 0, fallSpeed = 0 } = type;
    const seconds = speed > 0 ? Math.abs(arena.end(facing, 0) - x) / speed : (arena.floor - y) / fallSpeed;
    const life = type.ticks ?? Math.ceil(seconds * ticksPerSecond);
    const hazard = new Hazard(world, world.registry.nextId());
    Object.assign(hazard, { form, width, height, facing, fuse, life, vx: facing * speed, vy: fallSpeed });
    hazard.age -= fuse;
    hazard.endY = fallSpeed > 0 ? arena.floor : y;
    hazard.placeAt(snap(x), snap(y));
    world.registry.add(hazard);
    if (fuse > 0) hazard.announce('windUpUnblockable', facing);
  }

  enlist(roles: Roles): void {
    roles.hazards.push(this);
    roles.others.push(this);
  }

  step(): void {
    if (++this.age < 0) return;
    if (this.age === 0) this.announce('enemyStrike', this.facing);
    if (this.age > this.life) {
      if (this.vy > 0) this.announce('crusherSlam', 0, 1);
      this.remove();
      return;
    }
    this.x += snap(perTick(this.vx));
    this.y = Math.min(this.endY, this.y + snap(perTick(this.vy)));
    const { x, y, lastX, lastY, width, height } = this;
    const { targetable } = this.world.registry;
    for (let index = 0; index < targetable.length; index++) {
      const target = targetable[index] as Body;
      if (touchesHurtbox(target, x, y, width, height, x - lastX, y - lastY))
        deliver(target, 'melee', crushing, this.vx || target.x - this.x);
    }
  }

  override save(): SavedState<Hazard> {
    const { form, facing, vx, vy, age, fuse, life, endY } = this;
    return { ...super.save(), form, facing, vx, vy, age, fuse, life, endY };
  }
}
