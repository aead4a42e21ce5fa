import type { EventType } from '#game/events';

export interface Rumble {
  /** The heavy motor and the light one, from 0 to 1. */
  readonly strong: number;
  readonly weak: number;
  readonly ms: number;
  /** Felt by both players, whoever or whatever it happened to. */
  readonly shared?: true;
  /** Felt by the player whose called echo it happened to. Nothing else that an echo does is felt. */
  readonly ofEcho?: true;
}

export const rumbles: Partial<Record<EventType, Rumble>> = {
  fire: { strong: 0, weak: 0.2, ms: 40 },
  slash: { strong: 0.1, weak: 0.3, ms: 50 },
  charged: { strong: 0, weak: 0.45, ms: 70 },
  fireCharged: { strong: 0.55, weak: 0.5, ms: 130 },
  overheat: { strong: 0.3, weak: 0.1, ms: 220 },
  wallKick: { strong: 0, weak: 0.25, ms: 40 },
  bounce: { strong: 0.3, weak: 0.4, ms: 70 },
  diveLand: { strong: 0.8, weak: 0.4, ms: 150 },
  block: { strong: 0.35, weak: 0.15, ms: 80 },
  parry: { strong: 0.5, weak: 1, ms: 110 },
  guardBreak: { strong: 0.8, weak: 0.3, ms: 240 },
  hurt: { strong: 0.75, weak: 0.5, ms: 180 },
  death: { strong: 1, weak: 0.7, ms: 360 },
  echoPush: { strong: 0, weak: 0.35, ms: 60 },
  echoPop: { strong: 0.45, weak: 0.8, ms: 120 },
  echoCall: { strong: 0.3, weak: 0.9, ms: 160, ofEcho: true },
  echoRelay: { strong: 0.7, weak: 0.8, ms: 150 },
  echoFaded: { strong: 0, weak: 0.15, ms: 60, ofEcho: true },
  echoBroken: { strong: 0.4, weak: 0.3, ms: 110, ofEcho: true },
  scopeBank: { strong: 0.2, weak: 0.4, ms: 100, shared: true },
  scopeRestore: { strong: 0.7, weak: 0.6, ms: 260, shared: true },
  echoRefused: { strong: 0.25, weak: 0, ms: 60 },
  finisher: { strong: 0.8, weak: 0.8, ms: 180, shared: true },
  collectorEat: { strong: 0.5, weak: 0.1, ms: 200, shared: true },
  squibBlast: { strong: 0.8, weak: 0.4, ms: 200, shared: true },
  bossRoar: { strong: 0.5, weak: 0.2, ms: 600, shared: true },
  bossSlam: { strong: 0.8, weak: 0.2, ms: 220, shared: true },
  bossDeath: { strong: 1, weak: 1, ms: 900, shared: true },
};

/** One player's pair of motors. A new effect replaces the one playing, so a faint one has to wait. */
export class Motors {
  private busyUntil = 0;
  private force = 0;

  play({ vibrationActuator }: Gamepad, { strong, weak, ms }: Rumble, strength: number, now: number): void {
    if (strength === 0 || (now < this.busyUntil && strong + weak < this.force)) return;
    this.busyUntil = now + ms;
    this.force = strong + weak;
    const effect = { duration: ms, strongMagnitude: strong * strength, weakMagnitude: weak * strength };
    // The typings notwithstanding, a pad without motors has no actuator, and one being unplugged rejects.
    vibrationActuator?.playEffect('dual-rumble', effect).catch(() => {});
  }
}
