import type { Device } from '../../shared/controls/roster';
import type { Source } from './source';

const holdToJoinMs = 500;

export const joinKey = 'Enter';

/**
 * Tells a second player arriving from a lone player changing devices. Start on a spare pad, while the game
 * is being played on another pad, joins at once. Where it could as well be the lone player asking to pause,
 * a tap pauses and a hold joins.
 */
export class Joining {
  private holding: { readonly device: Device; readonly since: number } | undefined;

  /** `used` lists the devices that had been played on before this frame, newest first. */
  judge(source: Source, used: readonly Device[], now: number): 'join' | 'pause' | undefined {
    const { device, controls, bindings } = source;
    const hasCompany = used.some((other) => other !== device);
    if (device === 'keyboard') {
      if (controls.anyPressed(bindings.pause)) return 'pause';
      if (!hasCompany || !controls.pressed.includes(joinKey)) return undefined;
      return Object.values(bindings).flat().includes(joinKey) ? undefined : 'join';
    }
    if (controls.anyPressed(bindings.pause)) {
      if (!hasCompany) return 'pause';
      if (used[0] !== device && used[0] !== 'keyboard') return 'join';
      this.holding = { device, since: now };
    }
    if (this.holding?.device !== device) return undefined;
    const stillDown = controls.anyDown(bindings.pause);
    if (stillDown && now - this.holding.since < holdToJoinMs) return undefined;
    this.stop();
    return stillDown ? 'join' : 'pause';
  }

  stop(): void {
    this.holding = undefined;
  }
}
