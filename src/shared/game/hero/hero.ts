import type { Facing, Point } from '#level/level';
import { bit } from '#shared/command';
import type { MachineOf } from '#state';
import type { Hit } from '../combat/hit';
import type { CalledEcho } from '../echoes/called-echo';
import { approach } from '../maths';
import { Body } from '../physics/body';
import { fitsShifted, moveX, nudgeSideways } from '../physics/collision';
import { isSuppressed } from '../props/fields';
import type { Roles } from '../roles';
import type { SavedState } from '../saved-state';
import { tuning } from '../tuning';
import type { World } from '../world/world';
import { takeAim } from './aim';
import { type Echo, eraseEchoes } from './echoes';
import { gearChart, heatUp } from './gear-chart';
import { switchMoves } from './grants';
import { fitHitbox } from './hitbox';
import { InputBuffer } from './input-buffer';
import { travel } from './motion';
import { movesChart } from './moves-chart';
import { noteSafeFloor } from './safe-floor';
import { meetSurroundings, passThroughFields } from './surroundings';

/** What comes along through a pop. */
export type Carried = Pick<
  SavedState<Hero>,
  | 'health'
  | 'posture'
  | 'mercyTicks'
  | 'mashTicks'
  | 'parryWindow'
  | 'echoes'
  | 'heat'
  | 'ventTicks'
  | 'wounded'
  | 'bladeRestTicks'
  | 'safeFloor'
>;

/** What an echo holds, and a pop puts back: every other field. */
export type Rewound = Omit<SavedState<Hero>, keyof Carried | 'input'>;

/** What the hero is doing is in its two machines. The fields here are only amounts and countdowns. */
export class Hero extends Body {
  readonly kind: string = 'hero';
  readonly moves: MachineOf<typeof movesChart> = this.machines.add(movesChart, this as Hero);
  readonly gear: MachineOf<typeof gearChart> = this.machines.add(gearChart, this as Hero);
  readonly input = new InputBuffer();
  /** Oldest first. */
  echoes: readonly Echo[] = [];
  heat = 0;
  parryWindow: number = tuning.parryWindow;
  /** The velocity of the last floor it stood on, which a jump keeps. */
  liftX = 0;
  liftY = 0;
  /** The distance walked since the last footstep. */
  stride = 0;
  /** How many more times the charge that it holds can be banked without losing it. */
  chargeCopies = 0;
  /** The pops made in relays since it last stood or swam. */
  relayPops = 0;
  /** The speed that a spring threw it at, for as long as it is still rising. */
  throwSpeed = 0;
  /** The ids of the enemies that its Slashes and Dives, and its echoes', have wounded since the blade last rested. */
  wounded: readonly number[] = [];
  /** Where it last stood in safety. It is kept up only for the assist that uses it. */
  safeFloor: Point | null = null;
  /** What its states were last switched on and off for. See `switchMoves`. */
  switchSetting = -1;

  // Countdowns. Each outlasts the state that starts it, which is why it is not that state's timer.
  /** A jump is still allowed. */
  coyoteTicks = 0;
  /** A turn on the spot, or a wall kick, holds the steering. */
  turnTicks = 0;
  kickTicks = 0;
  /** Another Dodge must wait. */
  dodgeRestTicks = 0;
  /** Another Block would be mashing. */
  mashTicks = 0;
  /** Blows do no harm. */
  mercyTicks = 0;
  /** The blaster, drawn or not, is too hot to fire. */
  ventTicks = 0;
  /** The blade glances off the `wounded`. */
  bladeRestTicks = 0;

  /** Player one's hero has the id -1, and player two's -2. */
  constructor(world: World, id: number) {
    super(world, id);
    this.width = tuning.width;
    this.height = tuning.height;
    this.health = tuning.health;
  }

  /** 0 or 1. */
  get player(): number {
    return -1 - this.id;
  }

  /** The hero whose blaster heats up when this one fires. */
  get owner(): Hero {
    return this;
  }

  /** Its echoes that are acting. Each keeps its slot in use. */
  get called(): readonly CalledEcho[] {
    return this.world.registry.called.filter(({ callerId, gone }) => callerId === this.id && !gone);
  }

  /** Whether it takes keys, cogs and pickups, lights checkpoints and leaves by the exit. */
  get collects(): boolean {
    return true;
  }

  /** For how long a raised guard parries. */
  get parryTicks(): number {
    return this.parryWindow * (this.input.holds('wide-parry') ? tuning.wideParryFactor : 1);
  }

  override get standsOnEchoes(): boolean {
    return true;
  }

  override get alive(): boolean {
    return this.moves.data.alive;
  }

  override get wearsLedges(): boolean {
    return true;
  }

  /** How long it has lain dead, or 0. */
  get ticksDead(): number {
    return this.alive ? 0 : this.moves.ticksAt(0, 0);
  }

  /** The same when low. A swimmer cannot crouch, so in the shallows a crouch would undo itself each tick. */
  protected override get waist(): number {
    return tuning.height / 2;
  }

  override enlist(roles: Roles): void {
    super.enlist(roles);
    roles.heroes[this.player] = this;
    roles.targetable.push(this);
  }

  step(): void {
    this.countDown();
    switchMoves(this, isSuppressed('fire', this.world, this.motion));
    takeAim(this);
    this.machines.step();
    if (this.alive) {
      fitHitbox(this);
      travel(this);
      meetSurroundings(this);
      passThroughFields(this);
      // What the move brought about (a landing, a ceiling, water) shows on this tick, not the next.
      this.moves.settle();
      fitHitbox(this);
      if (this.input.held & bit['safe-floor']) noteSafeFloor(this);
      else this.safeFloor = null;
    }
    if (this.vy >= 0) this.throwSpeed = 0;
    this.input.age();
  }

  override takeHit(hit: Hit): void {
    this.moves.send('hit', hit);
  }

  override meetSurroundings(): void {
    super.meetSurroundings();
    if (this.alive) meetSurroundings(this);
  }

  crush(): void {
    this.moves.send('die');
  }

  override launch(speed: number): void {
    this.moves.send('launch', speed);
    this.throwSpeed = speed;
  }

  addHeat(amount: number): void {
    heatUp(this, amount);
  }

  /** Called as it enters Dead. */
  die(): void {
    this.announce('death', this.vx, this.vy);
    this.world.deaths++;
    this.loseEchoes();
  }

  /** Erases its echoes, whether they are on the stack or acting. */
  loseEchoes(): void {
    eraseEchoes(this);
    for (const echo of this.called) echo.loseEchoes();
  }

  /** Takes on an echo's place, speed and move. Call `arrive` once the world is as it will be. */
  resume(echo: Echo): void {
    Object.assign(this, echo.hero);
    this.moves.restore(echo.moves);
    this.gear.restore(echo.gear);
  }

  /** Looks at where it has appeared. The world did not rewind, so the floor that it stood on may be gone. */
  arrive(): void {
    const floor = this.ride;
    // If that floor has since risen round its legs, it stands on it rather than drop through.
    const hasRisen = floor && this.overlaps(floor) && floor.top > this.middleY;
    if (hasRisen && fitsShifted(this, 0, floor.top - this.y)) this.y = floor.top;
    this.placeAt(this.x, this.y);
    this.world.registry.lookAround();
    this.sense();
  }

  /** Stands it somewhere afresh, with whatever it was doing unwound. */
  standAt(x: number, y: number): void {
    this.placeAt(x, y);
    this.vx = this.vy = 0;
    this.droppingThrough = [];
    this.world.registry.lookAround();
    this.height = tuning.lowHeight;
    this.moves.send('revive');
    fitHitbox(this);
    this.sense();
  }

  /** Stands it somewhere as good as new. */
  respawn(x: number, y: number, facing: Facing): void {
    this.health = tuning.health;
    this.posture = this.mercyTicks = this.coyoteTicks = this.driftX = this.driftY = 0;
    this.echoes = [];
    this.safeFloor = null;
    this.facing = this.aimX = facing;
    this.gear.send('reset');
    this.standAt(x, y);
  }

  saveRewound(): Rewound {
    return {
      x: this.x,
      y: this.y,
      width: this.width,
      height: this.height,
      lastX: this.lastX,
      lastY: this.lastY,
      awake: this.awake,
      gone: this.gone,
      vx: this.vx,
      vy: this.vy,
      facing: this.facing,
      aimX: this.aimX,
      aimY: this.aimY,
      floor: this.floor,
      droppingThrough: this.droppingThrough,
      inWater: this.inWater,
      driftX: this.driftX,
      driftY: this.driftY,
      struck: this.struck,
      chargeCopies: this.chargeCopies,
      relayPops: this.relayPops,
      throwSpeed: this.throwSpeed,
      switchSetting: this.switchSetting,
      liftX: this.liftX,
      liftY: this.liftY,
      stride: this.stride,
      coyoteTicks: this.coyoteTicks,
      turnTicks: this.turnTicks,
      kickTicks: this.kickTicks,
      dodgeRestTicks: this.dodgeRestTicks,
    };
  }

  saveCarried(): Carried {
    const { health, posture, mercyTicks, mashTicks, parryWindow, echoes, heat, ventTicks } = this;
    const { wounded, bladeRestTicks, safeFloor } = this;
    return {
      health,
      posture,
      mercyTicks,
      mashTicks,
      parryWindow,
      echoes,
      heat,
      ventTicks,
      wounded,
      bladeRestTicks,
      safeFloor,
    };
  }

  override save(): SavedState<Hero> {
    return { ...this.saveRewound(), ...this.saveCarried(), input: this.input.save() };
  }

  protected override load({ input, ...state }: SavedState<Hero>): void {
    super.load(state);
    Object.assign(this.input, input);
  }

  /** A leap that clips the lip of a ledge lands on it. */
  protected override slipPastWall(dx: number): boolean {
    if (this.onFloor || this.vy < -tuning.peakSpeed) return false;
    const side = Math.sign(dx);
    for (let rise = 1; rise <= tuning.ledgeCorrection; rise++) {
      if (!fitsShifted(this, side, -rise) || !fitsShifted(this, 0, -rise)) continue;
      this.y -= rise;
      moveX(this.motion, side);
      return true;
    }
    return false;
  }

  protected override slipPastCeiling(): boolean {
    return nudgeSideways(this, tuning.cornerCorrection, -1);
  }

  private countDown(): void {
    if (this.onFloor) this.coyoteTicks = tuning.coyoteTicks + 1;
    else if (this.coyoteTicks > 0) this.coyoteTicks--;
    if (this.onFloor || this.inWater) this.relayPops = 0;
    if (this.turnTicks > 0) this.turnTicks--;
    if (this.kickTicks > 0) this.kickTicks--;
    if (this.dodgeRestTicks > 0) this.dodgeRestTicks--;
    if (this.mercyTicks > 0) this.mercyTicks--;
    if (this.bladeRestTicks > 0 && --this.bladeRestTicks === 0) this.wounded = [];
    if (this.moves.holdsTag('guarding')) return;
    if (this.mashTicks > 0 && --this.mashTicks === 0) this.parryWindow = tuning.parryWindow;
    this.posture = approach(this.posture, 0, tuning.postureRecovery);
  }
}
