import type { Hero } from '#game/hero/hero';
import { bit } from '#shared/command';

/** With any of these, Up is part of aiming or of getting about. */
const otherUses = bit.left | bit.right | bit.down | bit.jump | bit.fire | bit.block | bit.dodge;

/** Notices a player who stands still and presses Up by itself, which talks, skips a line and takes a door. */
export class UpTaps {
  /** Who had Up down on the last tick. Until the first it is everyone, as Up may still be down from a menu. */
  private wasDown = [true, true];

  /** Call once after every tick. */
  heroWhoTapped(heroes: readonly Hero[]): Hero | undefined {
    const { wasDown } = this;
    const isDown = heroes.map(
      ({ input: { held }, onFloor }) => onFloor && (held & (bit.up | otherUses)) === bit.up,
    );
    this.wasDown = isDown;
    return heroes.find((_, player) => isDown[player] && !wasDown[player]);
  }
}
