import type { Store } from '#saves/store';

const prefix = 'pushdown/';

/** Where the player has forbidden storage, even naming `localStorage` throws. Nothing is stored there. */
function read(name: string): string | null {
  try {
    return localStorage.getItem(prefix + name);
  } catch {
    return null;
  }
}

export const localStore: Store = {
  read,
  has: (name) => read(name) !== null,
  write: (name, text) => localStorage.setItem(prefix + name, text),
  rename(name, to) {
    localStorage.setItem(prefix + to, read(name) ?? '');
    localStorage.removeItem(prefix + name);
  },
};
