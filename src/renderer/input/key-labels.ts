import { type Message, msgIn, t } from '#words';

// Translators: what is printed on a key. Keep it short, and leave it in English if your keyboards do.
const namedKeys: Readonly<Record<string, Message>> = {
  Escape: msgIn('key', 'Esc'),
  Space: msgIn('key', 'Space'),
  Enter: msgIn('key', 'Enter'),
  Tab: msgIn('key', 'Tab'),
  Backspace: msgIn('key', 'Backspace'),
  CapsLock: msgIn('key', 'Caps Lock'),
  ShiftLeft: msgIn('key', 'Shift'),
  ShiftRight: msgIn('key', 'R Shift'),
  ControlLeft: msgIn('key', 'Ctrl'),
  ControlRight: msgIn('key', 'R Ctrl'),
  AltLeft: msgIn('key', 'Alt'),
  AltRight: msgIn('key', 'R Alt'),
  Insert: msgIn('key', 'Insert'),
  Delete: msgIn('key', 'Delete'),
  Home: msgIn('key', 'Home'),
  End: msgIn('key', 'End'),
  PageUp: msgIn('key', 'Page Up'),
  PageDown: msgIn('key', 'Page Down'),
  ArrowUp: msgIn('key', 'Arrow Up'),
  ArrowDown: msgIn('key', 'Arrow Down'),
  ArrowLeft: msgIn('key', 'Arrow Left'),
  ArrowRight: msgIn('key', 'Arrow Right'),
};

const signs: Readonly<Record<string, string>> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  Add: '+',
  Subtract: '-',
  Multiply: '*',
  Divide: '/',
  Decimal: '.',
};

/** A key that has no name here, such as F1 or a media key, goes by the browser's name for it. */
function legendOf(code: string): string {
  const named = namedKeys[code];
  if (named) return t(named);
  // Translators: a key of the number pad.
  if (code.startsWith('Numpad')) return t('Num {key}', { key: legendOf(code.replace('Numpad', '')) });
  return signs[code] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z])/g, '$1 $2');
}

/** Keys whose legends differ between layouts. The digits are printed on the top row of every layout. */
const writingKey = /^(Key|Intl|Bracket|Backquote|Backslash|Minus|Equal|Semicolon|Quote|Comma|Period|Slash)/;

/** The Keyboard Map API, which only Chromium has and the DOM typings leave out. */
interface KeyboardMapNavigator {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** What is printed on the player's own keys: `KeyW` is Z on AZERTY and a comma on Dvorak. */
export class KeyLabels {
  /** Replaced, never changed, so that comparing it shows whether prompts are out of date. */
  letters: ReadonlyMap<string, string> = new Map();

  constructor(window: Window) {
    const askBrowser = (): void => {
      (window.navigator as KeyboardMapNavigator).keyboard?.getLayoutMap().then(
        (layout) => {
          this.letters = new Map(layout);
        },
        // Refused inside a frame. The keys still name themselves as they are pressed.
        () => {},
      );
    };
    askBrowser();
    window.addEventListener('focus', askBrowser);
    window.addEventListener('keydown', ({ code, key, shiftKey, altKey, ctrlKey }) => {
      if (shiftKey || altKey || ctrlKey || key.length !== 1 || this.letters.get(code) === key) return;
      this.letters = new Map(this.letters).set(code, key);
    });
  }

  of(code: string): string {
    const letter = writingKey.test(code) ? this.letters.get(code) : undefined;
    // The capital of ß is two letters.
    if (letter) return letter.toUpperCase().length === 1 ? letter.toUpperCase() : letter;
    return legendOf(code);
  }
}
