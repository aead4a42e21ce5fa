import type { Device } from '#controls/roster';
import type { InputMode } from './input-event';
import { menuActionOf } from './menu-navigation';
import type { Source } from './source';

/** The presses that are for neither a hero nor a menu. */
export type Signal = 'pause' | 'inspector' | 'join';

const holdToJoinMs = 500;
const joinKey = 'Enter';

/**
 * Reads pause, the inspector and a request to join. The hard part is telling a second player arriving from
 * a lone player changing devices. Start on a spare pad, while the game is being played on another pad, joins
 * at once. Where it could as well be the lone player asking to pause, a tap pauses and a hold joins.
 */
export class Signals {
  private holding: { readonly device: Device; readonly since: number } | undefined;

  /** When nobody can join: in a menu, or with two players in already. */
  plain(source: Source, mode: InputMode): Signal[] {
    this.holding = undefined;
    // In a menu, Esc is "back" and nothing else, and a click is only a click.
    const isFree = (control: string): boolean =>
      mode === 'play' || !(menuActionOf(source, control) || control.startsWith('Mouse'));
    return (['pause', 'inspector'] as const).filter((signal) =>
      source.controls.anyPressed(source.bindings[signal].filter(isFree)),
    );
  }

  /** During play for one. `used` lists the devices played on before this frame, newest first. */
  withJoining(source: Source, used: readonly Device[], now: number): Signal[] {
    if (source.controls.anyPressed(source.bindings.inspector)) return ['inspector'];
    const hasCompany = used.some((other) => other !== source.device);
    const { device, controls, bindings } = source;
    if (controls.anyPressed(bindings.pause)) {
      if (device === 'keyboard' || !hasCompany) return ['pause'];
      if (used[0] !== device && used[0] !== 'keyboard') return ['join'];
      this.holding = { device, since: now };
    }
    if (hasCompany && controls.pressed.includes(joinKey)) {
      return Object.values(bindings).flat().includes(joinKey) ? [] : ['join'];
    }
    if (this.holding?.device !== device) return [];
    const stillDown = controls.anyDown(bindings.pause);
    if (stillDown && now - this.holding.since < holdToJoinMs) return [];
    this.holding = undefined;
    return [stillDown ? 'join' : 'pause'];
  }
}
