import { keyMenuControls } from './menu-controls';
import { Switches } from './switches';

/** What a whole keyboard and half of one have in common as a `Source`: their keys are on or off, and nothing tilts. */
export abstract class Keys {
  readonly family = 'keyboard';
  readonly menuControls = keyMenuControls;
  readonly controls = new Switches();
  readonly deliberate = this.controls;
  readonly tilt = undefined;
  readonly aim = null;
}
