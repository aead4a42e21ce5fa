const namedKeys: Readonly<Record<string, string>> = {
  Escape: 'Esc',
  ShiftLeft: 'Shift',
  ShiftRight: 'R Shift',
  ControlLeft: 'Ctrl',
  ControlRight: 'R Ctrl',
  AltLeft: 'Alt',
  AltRight: 'R Alt',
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
  NumpadAdd: 'Num +',
  NumpadSubtract: 'Num -',
  NumpadMultiply: 'Num *',
  NumpadDivide: 'Num /',
  NumpadDecimal: 'Num .',
};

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
    const words = code.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num ');
    return namedKeys[code] ?? words.replace(/([a-z])([A-Z])/g, '$1 $2');
  }
}
