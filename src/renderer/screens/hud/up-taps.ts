import type { Hero } from '#game/hero/hero';
import { bit } from '#shared/command';

/** With any of these, Up is part of a fight or a jump. */
const otherUses = bit.down | bit.jump | bit.fire | bit.block | bit.dodge;
const sideways = bit.left | bit.right;

/** Notices a player who stands still and presses Up by itself, which talks, skips a line and takes a door. */
export class UpTaps {
  /** For each player, whether this press of Up has had its use. At first it has, as Up may still be down from a menu. */
  private readonly isSpent = [true, true];

  /** Call once after every tick. A press made on the run counts once the player stops. */
  heroWhoTapped(heroes: readonly Hero[]): Hero | undefined {
    const { isSpent } = this;
    let tapped: Hero | undefined;
    for (const [player, hero] of heroes.entries()) {
      const { held } = hero.input;
      if ((held & bit.up) === 0) isSpent[player] = false;
      else if (!hero.onFloor || held & otherUses) isSpent[player] = true;
      else if (!isSpent[player] && (held & sideways) === 0) {
        isSpent[player] = true;
        tapped ??= hero;
      }
    }
    return tapped;
  }
}
