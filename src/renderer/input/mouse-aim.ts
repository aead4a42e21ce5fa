import type { Point } from '#level/level';
import { bit } from '#shared/command';
import type { Keyboard } from './keyboard';
import type { Pointer } from './pointer';

/** Long enough to cover a buffered press, hit-stop, and the shot that leaves as the button comes up. */
const lingerTicks = 14;

/**
 * The hero faces the aim whenever there is one, and nobody wants to run backwards because the pointer was
 * left behind. So the mouse aims only around a shot or a guard, and only while a hand is on it.
 */
export class MouseAim {
  clicked = false;
  private ticksLeft = 0;

  constructor(
    private readonly keyboard: Keyboard,
    private readonly pointer: Pointer,
  ) {}

  /** Whether the last shot or guard was a click, or the mouse is on the move. */
  get inHand(): boolean {
    return this.clicked || this.pointer.moving;
  }

  poll(): void {
    const { controls, bindings } = this.keyboard;
    const aimed = controls.pressed.findLast((code) => [...bindings.fire, ...bindings.block].includes(code));
    if (aimed) this.clicked = aimed.startsWith('Mouse');
  }

  tick(held: number, hero: () => Point | undefined): number | null {
    const aiming = this.inHand && (held & (bit.fire | bit.block)) !== 0;
    this.ticksLeft = aiming ? lingerTicks : Math.max(0, this.ticksLeft - 1);
    return this.ticksLeft > 0 ? this.pointer.aimFrom(hero()) : null;
  }
}
