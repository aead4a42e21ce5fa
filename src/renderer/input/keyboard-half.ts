import type { Bindings } from '#controls/bindings';
import { type SharedKeyboard, secondsBindings } from '#controls/shared-keyboard';
import { Keys } from './keys';
import type { Source } from './source';

/** Player two's keys on a shared keyboard, as a device of their own. The `Keyboard` hands it those keys' presses. */
export class KeyboardHalf extends Keys implements Source {
  readonly device = 'shared-keyboard';

  constructor(private readonly layout: () => SharedKeyboard) {
    super();
  }

  get bindings(): Bindings<string> {
    return secondsBindings(this.layout());
  }

  has(code: string): boolean {
    return Object.values(this.layout().second).some((keys) => keys.includes(code));
  }
}
