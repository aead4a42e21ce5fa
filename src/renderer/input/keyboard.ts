import type { Bindings } from '#controls/bindings';
import { keyMenuControls } from './menu-controls';
import type { Source } from './source';
import { Switches } from './switches';

/** Clicks on these are theirs, even during play. */
const clickable = 'button, input, textarea, select, a, [data-takes-clicks]';

/** Each `button`'s bit in `buttons`, which has the middle and right ones the other way round. */
const buttonMasks = [1, 4, 2, 8, 16];

/** Keys that the browser and the system keep, whatever the game is doing. */
function isReserved({ code, altKey, metaKey }: KeyboardEvent): boolean {
  if (metaKey || ['', 'Unidentified', 'F11', 'F12'].includes(code)) return true;
  return altKey && ['Enter', 'NumpadEnter', 'Tab', 'F4'].includes(code);
}

/** What is typed into a field is text. Escape still leads back, so that a dialog with a field can be left. */
function isTyped({ code, target }: KeyboardEvent): boolean {
  return code !== 'Escape' && (target as Partial<Element>).matches?.('input, textarea, select') === true;
}

/** The keys and the mouse buttons, which are one device in one player's hands. */
export class Keyboard implements Source {
  readonly device = 'keyboard';
  readonly family = 'keyboard';
  readonly menuControls = keyMenuControls;
  readonly controls = new Switches();
  readonly deliberate = this.controls;
  readonly tilt = undefined;
  readonly aim = null;

  constructor(
    window: Window,
    private readonly currentBindings: () => Bindings<string>,
  ) {
    window.addEventListener('keydown', (event) => this.keyDown(event));
    window.addEventListener('keyup', ({ code, shiftKey }) => {
      this.controls.set(code, false);
      // macOS sends no keyup for what was let go while Command was down.
      if (code.startsWith('Meta')) this.controls.releaseAll();
      // Nor does Windows for the first of two Shifts, so both go once the event says that neither is down.
      if (code.startsWith('Shift') && !shiftKey) {
        for (const shift of ['ShiftLeft', 'ShiftRight']) this.controls.set(shift, false);
      }
    });
    // Only the first button down and the last one up have events of their own. The others come as moves.
    for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
      window.addEventListener(type, (event) => this.pointerChanged(event));
    }
    window.addEventListener('mouseup', (event) => {
      // The side buttons would walk the browser's history.
      if (event.button > 2) event.preventDefault();
    });
    window.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  get bindings(): Bindings<string> {
    return this.currentBindings();
  }

  private pointerChanged({ button, buttons, target }: PointerEvent): void {
    const mask = buttonMasks[button];
    if (mask)
      this.controls.set(`Mouse${button}`, (buttons & mask) !== 0 && !(target as Element).closest(clickable));
  }

  private keyDown(event: KeyboardEvent): void {
    if (isReserved(event) || isTyped(event)) return;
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
