import type { Bindings } from '../../shared/controls/bindings';
import type { Source } from './source';
import { Switches } from './switches';

/** Clicks on these are theirs, even during play. */
const clickable = 'button, input, select, a, [data-takes-clicks]';

/** Keys that the browser and the system keep, whatever the game is doing. */
function isReserved({ code, altKey, metaKey }: KeyboardEvent): boolean {
  if (metaKey || ['', 'Unidentified', 'F11', 'F12'].includes(code)) return true;
  return altKey && ['Enter', 'NumpadEnter', 'Tab', 'F4'].includes(code);
}

/** The keys and the mouse buttons, which are one device in one player's hands. */
export class Keyboard implements Source {
  readonly device = 'keyboard';
  readonly family = 'keyboard';
  readonly controls = new Switches();
  readonly deliberate = this.controls;
  readonly fullTilt = false;
  readonly aim = null;

  constructor(
    window: Window,
    private readonly currentBindings: () => Bindings<string>,
  ) {
    window.addEventListener('keydown', (event) => this.keyDown(event));
    window.addEventListener('keyup', ({ code }) => {
      this.controls.set(code, false);
      // macOS sends no keyup for what was let go while Command was down.
      if (code.startsWith('Meta')) this.controls.releaseAll();
      // Nor does Windows for the first of two Shifts.
      if (code.startsWith('Shift'))
        this.controls.set(code === 'ShiftLeft' ? 'ShiftRight' : 'ShiftLeft', false);
    });
    window.addEventListener('mousedown', ({ button, target }) => {
      if (!(target as Element).closest(clickable)) this.controls.set(`Mouse${button}`, true);
    });
    window.addEventListener('mouseup', (event) => {
      this.controls.set(`Mouse${event.button}`, false);
      // The side buttons would walk the browser's history.
      if (event.button > 2) event.preventDefault();
    });
    window.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  get bindings(): Bindings<string> {
    return this.currentBindings();
  }

  private keyDown(event: KeyboardEvent): void {
    if (isReserved(event)) return;
    if (!event.repeat) this.controls.set(event.code, true);
    if (!this.isShortcut(event)) event.preventDefault();
  }

  /** Ctrl+R and F5 stay the browser's, unless the player has bound Ctrl or F5. */
  private isShortcut({ code, ctrlKey }: KeyboardEvent): boolean {
    const bound = Object.values(this.bindings).flat();
    if (ctrlKey) return !bound.some((control) => control.startsWith('Control'));
    return code === 'F5' && !bound.includes(code);
  }
}
