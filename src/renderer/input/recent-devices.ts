import { type Device, type Player, playerOf, type Seating } from '#controls/seating';

/** Remembers which devices have been used, and in what order. */
export class RecentDevices {
  /** Newest first. */
  private used: readonly Device[] = [];

  use(device: Device): void {
    if (this.used[0] !== device) this.used = [device, ...this.used.filter((other) => other !== device)];
  }

  forget(device: Device): void {
    this.used = this.used.filter((other) => other !== device);
  }

  /** A player's devices that have been used, newest first. With no player, anyone's. */
  usedBy(seating: Seating, player?: Player): Device[] {
    return this.used.filter((device) => {
      const holder = playerOf(seating, device);
      return holder !== null && holder === (player ?? holder);
    });
  }

  /** The device that a player is most likely holding. None while the only one they have is unplugged. */
  deviceOf(seating: Seating, player: Player): Device | undefined {
    const untouched = [
      'keyboard' as const,
      'shared-keyboard' as const,
      ...seating.pads.map((pad) => pad.index),
    ];
    return this.usedBy(seating, player)[0] ?? untouched.find((d) => playerOf(seating, d) === player);
  }
}
