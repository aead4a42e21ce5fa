import { bit } from '#shared/command';
import type { Settings } from './settings';

type Assists = Settings['assists'];

/** Those that the rules must know of, as bits for each command. */
export function heldFor({ wideParry, invulnerable, strongAim, safeFloor }: Assists): number {
  return (
    (wideParry ? bit['wide-parry'] : 0) |
    (invulnerable ? bit.invulnerable : 0) |
    (strongAim ? bit['strong-aim'] : 0) |
    (safeFloor ? bit['safe-floor'] : 0)
  );
}

/** Whether any makes a run easier, so that its time is kept apart. */
export function isAssisted(assists: Assists): boolean {
  return assists.speed < 1 || assists.slowAfterEcho || heldFor(assists) !== 0;
}
