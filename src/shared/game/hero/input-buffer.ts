import { bit, type Command, type CommandInput } from '#shared/command';
import type { SavedState } from '../saved-state';
import { tuning } from '../tuning';

/** The actions whose presses wait until they can be taken. */
const buffered = ['jump', 'fire', 'block', 'dodge', 'swap', 'push', 'pop', 'call'] as const;
export type Press = (typeof buffered)[number];

/** What a hero knows of its player's buttons: what is down, and which presses are still waiting. */
export class InputBuffer {
  held = 0;
  aim: number | null = null;
  /** -1, 0 or 1. With both directions down, the newer wins. */
  direction = 0;
  /** How long `fire` has been down. */
  fireTicks = 0;
  /** Buttons that count as down after a pop, until the grace runs out or the player takes them over. */
  graced = 0;
  graceTicks = 0;
  /** After a refused push: how much longer the button must stay down to clear the stack. */
  clearTicks = 0;
  /** For each press, the ticks it will still wait. */
  jump = 0;
  fire = 0;
  block = 0;
  dodge = 0;
  swap = 0;
  push = 0;
  pop = 0;
  call = 0;

  /** -1 for up, 1 for down, or 0. */
  get vertical(): number {
    return (this.held & bit.down ? 1 : 0) - (this.held & bit.up ? 1 : 0);
  }

  holds(input: CommandInput): boolean {
    return ((this.held | this.graced) & bit[input]) !== 0;
  }

  /** Whether a waiting press was made on this very tick. */
  isFresh(press: Press): boolean {
    return this[press] > tuning.bufferTicks;
  }

  /** Samples a command. This goes on during hit-stop, so no press is lost to it. */
  read({ held, aim }: Command): void {
    const fresh = held & ~this.held;
    this.held = held;
    this.graced &= ~held;
    this.aim = aim;
    const left = (held & bit.left) !== 0;
    const right = (held & bit.right) !== 0;
    if (!left || !right) this.direction = Number(right) - Number(left);
    else if (fresh & (bit.left | bit.right))
      this.direction = (fresh & bit.right ? 1 : 0) - (fresh & bit.left ? 1 : 0);
    if (fresh !== 0)
      for (const press of buffered) if (fresh & bit[press]) this[press] = tuning.bufferTicks + 1;
  }

  /** Lets a tick pass. */
  age(): void {
    if (this.jump | this.fire | this.block | this.dodge | this.swap | this.push | this.pop | this.call) {
      for (const press of buffered) if (this[press] > 0) this[press]--;
    }
    this.fireTicks = this.holds('fire') ? this.fireTicks + 1 : 0;
    if (this.graceTicks > 0 && --this.graceTicks === 0) this.graced = 0;
  }

  /** Uses up a waiting press, and returns whether there was one. */
  take(press: Press): boolean {
    const waiting = this[press] > 0;
    this[press] = 0;
    return waiting;
  }

  /** Goes on from an echo: its waiting presses return, and the buttons that its move needs count as down. */
  resume(then: Readonly<Record<Press | 'fireTicks', number>>, needed: number): void {
    for (const press of buffered)
      this[press] = needed & bit[press] ? then[press] : Math.max(this[press], then[press]);
    this.fireTicks = then.fireTicks;
    this.graced = needed & ~this.held;
    this.graceTicks = tuning.echoGraceTicks;
  }

  save(): SavedState<InputBuffer> {
    const {
      held,
      aim,
      direction,
      fireTicks,
      graced,
      graceTicks,
      clearTicks,
      jump,
      fire,
      block,
      dodge,
      swap,
      push,
      pop,
      call,
    } = this;
    return {
      held,
      aim,
      direction,
      fireTicks,
      graced,
      graceTicks,
      clearTicks,
      jump,
      fire,
      block,
      dodge,
      swap,
      push,
      pop,
      call,
    };
  }
}
