import { type Device, type Player, playerOf, type Roster } from '#controls/roster';

/** Remembers which devices have been used, and in what order. */
export class Hands {
  /** Newest first. */
  private used: readonly Device[] = [];

  use(device: Device): void {
    if (this.used[0] !== device) this.used = [device, ...this.used.filter((other) => other !== device)];
  }

  forget(device: Device): void {
    this.used = this.used.filter((other) => other !== device);
  }

  /** A player's devices that have been used, newest first. With no player, anyone's. */
  usedBy(roster: Roster, player?: Player): Device[] {
    return this.used.filter((device) => {
      const holder = playerOf(roster, device);
      return holder !== null && holder === (player ?? holder);
    });
  }

  /** The device that a player is most likely holding. */
  deviceOf(roster: Roster, player?: Player): Device {
    const untouched = ['keyboard' as const, ...roster.pads.map((pad) => pad.index)];
    return (
      this.usedBy(roster, player)[0] ?? untouched.find((d) => playerOf(roster, d) === player) ?? 'keyboard'
    );
  }
}
