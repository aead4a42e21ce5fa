import type { Bindings } from '#controls/bindings';
import { type SharedKeyboard, secondsBindings } from '#controls/shared-keyboard';
import { keyMenuControls } from './menu-controls';
import type { Source } from './source';
import { Switches } from './switches';

/** Player two's keys on a shared keyboard, as a device of their own. The `Keyboard` hands it those keys' presses. */
export class KeyboardHalf implements Source {
  readonly device = 'shared-keyboard';
  readonly family = 'keyboard';
  readonly menuControls = keyMenuControls;
  readonly controls = new Switches();
  readonly deliberate = this.controls;
  readonly tilt = undefined;
  readonly aim = null;

  constructor(private readonly layout: () => SharedKeyboard) {}

  get bindings(): Bindings<string> {
    return secondsBindings(this.layout());
  }

  has(code: string): boolean {
    return Object.values(this.layout().second).some((keys) => keys.includes(code));
  }
}
