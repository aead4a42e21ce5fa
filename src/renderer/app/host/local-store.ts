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

/** The rest of every name that begins with `start`. */
function namesAfter(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix + start));
    return keys.map((key) => key.slice(prefix.length + start.length));
  } catch {
    return [];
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
  list: (folder) => [...new Set(namesAfter(folder).map((rest) => rest.replace(/\/.*/, '')))],
  remove(name) {
    for (const rest of namesAfter(`${name}/`)) localStorage.removeItem(`${prefix}${name}/${rest}`);
    localStorage.removeItem(prefix + name);
  },
};
