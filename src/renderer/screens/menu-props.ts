import type { LoadedLevel } from '#host/host';
import type { Input } from '#input/input';
import type { Screens } from './chart';

/** What every menu is given: the machine that it sends its choices to, and the devices that its prompts show. */
export interface MenuProps {
  readonly screens: Pick<Screens, 'send'>;
  readonly input: Input;
}

export interface LevelSource {
  load(id: string): Promise<LoadedLevel>;
}
