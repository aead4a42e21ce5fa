import type { Bindings } from '#controls/bindings';
import type { Controls } from '#controls/controls';
import { KeyboardHalf } from './keyboard-half';
import { Keys } from './keys';
import type { Source } from './source';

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

/** The keys and the mouse buttons, which are one device in one player's hands, but for the keys of a player who shares it. */
export class Keyboard extends Keys implements Source {
  readonly device = 'keyboard';
  readonly half = new KeyboardHalf(() => this.settings().sharedKeyboard);

  constructor(
    window: Window,
    private readonly settings: () => Controls,
    private readonly isShared: () => boolean,
  ) {
    super();
    window.addEventListener('keydown', (event) => this.keyDown(event));
    window.addEventListener('keyup', ({ code, shiftKey }) => {
      this.release(code);
      // macOS sends no keyup for what was let go while Command was down.
      if (code.startsWith('Meta')) this.releaseAll();
      // Nor does Windows for the first of two Shifts, so both go once the event says that neither is down.
      if (code.startsWith('Shift') && !shiftKey) {
        for (const shift of ['ShiftLeft', 'ShiftRight']) this.release(shift);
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
    const { keyboard, sharedKeyboard } = this.settings();
    return this.isShared() ? sharedKeyboard.first : keyboard;
  }

  /** The devices that it counts as now. */
  get parts(): Source[] {
    return this.isShared() ? [this, this.half] : [this];
  }

  latch(): void {
    this.controls.latch();
    this.half.controls.latch();
  }

  releaseAll(): void {
    this.controls.releaseAll();
    this.half.controls.releaseAll();
  }

  private press(code: string): void {
    (this.isShared() && this.half.has(code) ? this.half : this).controls.set(code, true);
  }

  /** In both parts, since a key may have changed hands while it was down. */
  private release(code: string): void {
    this.controls.set(code, false);
    this.half.controls.set(code, false);
  }

  private pointerChanged({ button, buttons, target }: PointerEvent): void {
    const mask = buttonMasks[button];
    if (!mask) return;
    if ((buttons & mask) !== 0 && !(target as Element).closest(clickable)) this.press(`Mouse${button}`);
    else this.release(`Mouse${button}`);
  }

  private keyDown(event: KeyboardEvent): void {
    if (isReserved(event) || isTyped(event)) return;
    if (!event.repeat) this.press(event.code);
    if (!this.isShortcut(event)) event.preventDefault();
  }

  /** Ctrl+R and F5 stay the browser's, unless the player has bound Ctrl or F5. */
  private isShortcut({ code, ctrlKey }: KeyboardEvent): boolean {
    const bound = this.parts.flatMap(({ bindings }) => Object.values(bindings).flat());
    if (ctrlKey) return !bound.some((control) => control.startsWith('Control'));
    return code === 'F5' && !bound.includes(code);
  }
}
