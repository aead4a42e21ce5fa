import { bit, command } from '#shared/command';
import { Chart, go, type MachineOf } from '#state';
import type { EventType } from '../events';
import type { Echo } from '../hero/echoes';
import { chargeOf } from '../hero/gear-chart';
import { Hero } from '../hero/hero';
import { shoot } from '../hero/moves/fire';
import type { Motion } from '../motion';
import type { Body } from '../physics/body';
import { isSuppressed } from '../props/fields';
import type { Roles } from '../roles';
import type { SavedState } from '../saved-state';
import { tuning } from '../tuning';

type Life = 'Called' | 'Acting' | 'Standing' | 'Fading' | 'Gone';
type LifeTag = 'acting' | 'fading';
type LifeChart = Chart<CalledEcho, Life, { end: undefined }, object, LifeTag>;

const standingTicks = tuning.call.ticks - tuning.call.actingTicks - tuning.call.fadingTicks;

/** A third machine, beside the hero's own two. It says how long the echo holds its buttons, and how long it lasts. */
export const calledChart: LifeChart = new Chart<CalledEcho, Life, { end: undefined }, object, LifeTag>({
  name: 'Called echo',
  initial: 'Called',
  tags: ['acting', 'fading'],
  states: {
    Called: {
      initial: 'Acting',
      after: [tuning.call.ticks, go('Gone', (echo: CalledEcho) => echo.announce('echoFaded'))],
      on: { end: go('Gone', (echo: CalledEcho) => echo.announce('echoBroken')) },
    },
    Acting: { parent: 'Called', tags: ['acting'], after: [tuning.call.actingTicks, go('Standing')] },
    Standing: { parent: 'Called', after: [standingTicks, go('Fading')] },
    Fading: { parent: 'Called', tags: ['fading'], enter: (echo) => echo.announce('echoFading') },
    Gone: { final: true, enter: (echo) => echo.remove() },
  },
});

/** The buttons that steer a move. `fire` and `block` are held only if the banked move calls for them. */
const steering = command('left', 'right', 'up', 'down', 'run', 'jump').held;

/** An echo that runs its banked move by itself: a second body on the hero's own charts. */
export class CalledEcho extends Hero {
  override readonly kind: string = 'echo';
  readonly life: MachineOf<LifeChart> = this.machines.add(calledChart, this as CalledEcho);
  /** The id of the hero who called it. */
  callerId = 0;
  /** What it holds while it acts, as bits. */
  buttons = 0;

  static setOff(caller: Hero, echo: Echo): void {
    const { world } = caller;
    const called = new CalledEcho(world, world.registry.nextId());
    called.callerId = caller.id;
    called.health = 1;
    world.registry.add(called);
    called.resume(echo);
    called.buttons =
      ((echo.input.held | echo.input.graced) & steering) |
      (called.moves.holdsTag('guarding') ? bit.block : 0) |
      (chargeOf(called.gear) === undefined ? 0 : bit.fire);
    Object.assign(called.input, echo.input, { held: called.buttons, graced: 0 });
    called.arrive();
    called.announce('echoCall', called.vx, called.vy);
  }

  override get owner(): Hero {
    return this.world.entity(this.callerId) as Hero;
  }

  override get player(): number {
    return -1 - this.callerId;
  }

  override get collects(): boolean {
    return false;
  }

  override get isDecoy(): boolean {
    return true;
  }

  override get isRide(): boolean {
    return true;
  }

  /** In the air it is no ledge, so echoes cannot make an endless ladder. */
  get isLedge(): boolean {
    return this.onFloor && !this.gone;
  }

  /** A banked guard parries for as long as the echo acts, and only blocks after that. */
  override get parryTicks(): number {
    return this.life.hasTag('acting') ? Number.POSITIVE_INFINITY : 0;
  }

  /** From 1, at the call, down to 0. */
  get timeLeft(): number {
    return this.gone ? 0 : 1 - this.life.ticksAt(0, 0) / tuning.call.ticks;
  }

  override enlist(roles: Roles): void {
    roles.bodies.push(this);
    roles.bodyMotions.push(this.motion);
    roles.targetable.push(this);
    roles.called.push(this);
  }

  override step(): void {
    if (isSuppressed('echoes', this.world, this)) {
      this.loseEchoes();
      return;
    }
    this.pressButtons();
    super.step();
    // A move that cannot be fired from, such as a Dive or a Block, does not hold back a banked charge.
    if (!this.gone && this.gear.hasTag('fullCharge') && !(this.buttons & bit.fire)) shoot(this);
    if (this.isLedge) this.carryRiders();
  }

  override die(): void {
    this.life.send('end');
  }

  override loseEchoes(): void {
    this.life.send('end');
  }

  /** Its wound is its end, and must not be taken for the player's. */
  override announce(type: EventType, dx = 0, dy = 0): void {
    const { id: source, x, middleY: y } = this;
    if (type !== 'hurt') this.world.events.push({ type, source, x, y, dx, dy, byEcho: true });
  }

  override save(): SavedState<CalledEcho> {
    const { callerId, buttons } = this;
    return { ...super.save(), callerId, buttons };
  }

  private pressButtons(): void {
    if (this.gear.hasTag('fullCharge')) this.buttons &= ~bit.fire;
    const held = this.life.hasTag('acting') ? this.buttons : this.buttons & bit.block;
    this.input.read({ held, aim: this.input.aim });
  }

  private carryRiders(): void {
    const { bodyMotions } = this.world.registry;
    for (let index = 0; index < bodyMotions.length; index++) {
      const { floor, y, owner } = bodyMotions[index] as Motion<Body>;
      if (floor === this.id) owner.carry(this.x - this.lastX, this.top - y);
    }
  }
}
