import { useLayoutEffect } from 'preact/hooks';

const keys = { copy: 'c', paste: 'v' };

/** Hands `use` the clipboard when the player presses the keys for `action`, which needs no permission. */
export function useClipboardKeys(action: keyof typeof keys, use: (clipboard: DataTransfer) => void): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    // The game's own keys and the editor's would cancel the press, and then no event would follow.
    const keepPress = (event: KeyboardEvent): void => {
      if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === keys[action])
        event.stopPropagation();
    };
    const hear = (event: ClipboardEvent): void => {
      event.preventDefault();
      if (event.clipboardData) use(event.clipboardData);
    };
    window.addEventListener('keydown', keepPress, options);
    window.addEventListener(action, hear, options);
    return () => listening.abort();
  });
}
