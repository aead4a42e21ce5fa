import { choice } from '#level/fields';
import { channel, seconds } from '#level/object-fields';
import { objectForm, type SpecOf } from '#level/object-form';
import { ticksPerSecond } from '#shared/units';
import type { Hit, HitKind } from '../combat/hit';
import { endOfTime, everywhere } from '../entity';
import { ticksIn } from '../maths';
import type { Motion } from '../motion';
import type { Body } from '../physics/body';
import type { SavedState } from '../saved-state';
import type { World } from '../world/world';
import { defineProp, Prop } from './prop';

export type SwitchStyle = SwitchSpec['style'];

/** The plainest way to work each style. */
const triggers = { lever: 'touch', target: 'shot', armoured: 'charge', plate: 'weight' } as const;

const answersTo: Readonly<Record<SwitchStyle, readonly HitKind[]>> = {
  lever: ['shot', 'charged', 'returned', 'slash'],
  target: ['shot', 'charged', 'returned'],
  armoured: ['charged'],
  plate: [],
};

/** How long a plate with no time of its own stays down once nobody is on it. */
const plateTicks = 6;

const plateSize = { width: 24, height: 4 };
const usualSize = { width: 16, height: 16 };

const switchForm = objectForm({
  type: 'switch',
  shape: 'figure',
  size: [1, 1],
  fields: { channel, seconds: seconds(0), style: choice(['lever', 'target', 'armoured', 'plate']) },
  trigger: ({ style }) => triggers[style],
  latches: ({ seconds }) => seconds === 0,
});

type SwitchSpec = SpecOf<typeof switchForm>;

/** Powers its channel for `seconds`, or for good if that is 0. */
export class Switch extends Prop<SwitchSpec> {
  /** The world's clock when this switch's own power runs out. */
  until = 0;
  /** If it is a plate, the id of an enemy that stands on it, or else 0. */
  enemyOnTop = 0;
  private readonly channel = this.world.channels.named(this.spec.channel);

  constructor(world: World, spec: SwitchSpec) {
    super(world, spec, spec.style === 'plate' ? plateSize : usualSize);
  }

  /** It counts down out loud, wherever the hero has got to. */
  override get reach(): number {
    return this.until > this.world.clock ? everywhere : 0;
  }

  override get on(): boolean {
    return this.channel.powered;
  }

  override get bankable(): boolean {
    return true;
  }

  override get powers(): string {
    return this.spec.channel;
  }

  override get changing(): boolean {
    return this.on && this.timeLeft < 1;
  }

  /** From 1 down to 0 while a timed switch runs out. */
  get timeLeft(): number {
    const ticks = ticksIn(this.spec.seconds);
    return ticks > 0
      ? Math.min(1, this.world.channels.ticksLeft(this.spec.channel) / ticks)
      : Number(this.on);
  }

  override step(): void {
    if (this.spec.style === 'plate' && this.isStoodOn()) this.throw();
    const left = this.until - this.world.clock;
    if (this.until > 0 && left === 0) this.announce('switchOff');
    // It ticks twice as fast in its last second.
    const beat = left > ticksPerSecond ? ticksPerSecond / 2 : ticksPerSecond / 4;
    if (left > 0 && left % beat === 0 && left < ticksIn(this.spec.seconds) - 1)
      this.announce('timerTick', this.timeLeft);
    if (left <= 0 && this.spec.style !== 'plate') this.idleUntil(endOfTime);
  }

  override touch(): void {
    if (this.spec.style === 'lever') this.throw();
  }

  override pressInPassing(): void {
    if (this.spec.style === 'plate') this.throw();
  }

  override takeHit(hit: Hit): void {
    const { style } = this.spec;
    if (answersTo[style].includes(hit.kind)) {
      hit.outcome = 'landed';
      this.throw();
    } else if (style === 'armoured' && hit.kind !== 'dive') {
      hit.outcome = 'blocked';
      this.announce('deflect', -Math.sign(hit.direction));
    }
  }

  /** A switch that is on for good has no use for another shot. */
  override attractsAim(kind: HitKind): boolean {
    return answersTo[this.spec.style].includes(kind) && !(this.on && this.spec.seconds === 0);
  }

  override afterRewind(ticks: number): void {
    if (this.until > 0) this.until += ticks;
  }

  override save(): SavedState<Switch> {
    return { ...super.save(), until: this.until, enemyOnTop: this.enemyOnTop };
  }

  private isStoodOn(): boolean {
    // An enemy that has fallen asleep here is on no list, but weighs as much as before.
    const enemy = this.enemyOnTop === 0 ? undefined : this.world.entity(this.enemyOnTop);
    if (enemy && !enemy.awake && enemy.motion.overlaps(this.motion)) return true;
    const { bodyMotions, enemies } = this.world.registry;
    let isPressed = false;
    this.enemyOnTop = 0;
    for (let index = 0; index < bodyMotions.length; index++) {
      const motion = bodyMotions[index] as Motion<Body>;
      if (!motion.overlaps(this.motion) || !motion.owner.hasWeight) continue;
      isPressed = true;
      if (this.enemyOnTop === 0 && (enemies as Body[]).includes(motion.owner)) this.enemyOnTop = motion.id;
    }
    return isPressed;
  }

  private throw(): void {
    const { seconds, style } = this.spec;
    if (!this.on) this.announce('switchOn');
    if (seconds === 0 && style !== 'plate') this.channel.powerUntil(endOfTime);
    else {
      this.stopIdling();
      this.until = this.world.clock + (ticksIn(seconds) || plateTicks);
      this.channel.powerUntil(this.until);
    }
  }
}

export const switchKind = defineProp(switchForm, Switch);
