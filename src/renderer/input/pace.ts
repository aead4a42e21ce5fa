import { directions } from './menu-controls';
import type { Source } from './source';

/** Whether moving on a device is enough to run: by the setting, or because it has no run control to hold. */
export function runsByItself({ bindings }: Source, alwaysRun: boolean): boolean {
  return alwaysRun || bindings.run.length === 0;
}

function asksToRun(source: Source): boolean {
  const { tilt, controls, bindings } = source;
  if (tilt) return tilt === 'full';
  return runsByItself(source, false) && directions.some((direction) => controls.anyDown(bindings[direction]));
}

/** Whether a player runs, given their devices and whether their run control is held or toggled on. */
export function isRunning(sources: readonly Source[], holdsRun: boolean, alwaysRun: boolean): boolean {
  if (alwaysRun) return !holdsRun && !sources.some(({ tilt }) => tilt === 'gentle');
  return holdsRun || sources.some(asksToRun);
}
