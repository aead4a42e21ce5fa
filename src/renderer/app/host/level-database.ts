// Levels go in IndexedDB, not local storage: a large map would fill that, and leave no room for the player's progress.

import { t } from '#words';

/** The version of all that is stored here. A browser refuses an older game the database of a newer one. */
const databaseVersion = 1;

/** `saved` holds the editor's maps and those from codes, and `dropped` copies of the files dropped on the page. */
const shelves = ['saved', 'dropped'] as const;

/** Files' texts by name, during one transaction. */
export interface Shelf {
  names(): Promise<string[]>;
  read(name: string): Promise<string | undefined>;
  write(name: string, text: string): void;
  remove(name: string): void;
}

/** Runs `work` as one transaction: no other tab comes between its steps, and it is stored whole or not at all. */
export async function withShelf<Result>(
  name: (typeof shelves)[number],
  mode: 'readonly' | 'readwrite',
  work: (shelf: Shelf) => Result | Promise<Result>,
): Promise<Result> {
  const database = await open();
  try {
    const transaction = database.transaction(name, mode, { durability: 'strict' });
    const store = transaction.objectStore(name);
    const stored = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = (): void => reject(transaction.error);
    });
    const shelf: Shelf = {
      names: () => answerTo(store.getAllKeys()) as Promise<string[]>,
      read: (file) => answerTo(store.get(file)),
      write: (file, text) => void store.put(text, file),
      remove: (file) => void store.delete(file),
    };
    const [result] = await Promise.all([work(shelf), stored]);
    return result;
  } finally {
    database.close();
  }
}

function open(): Promise<IDBDatabase> {
  const request = indexedDB.open('pushdown-levels', databaseVersion);
  request.onupgradeneeded = (): void => {
    for (const name of shelves) request.result.createObjectStore(name);
  };
  return answerTo(request);
}

function answerTo<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = (): void => reject(request.error);
  });
}

/** Why the browser would not store something, in words for the player. */
export function whyNotStored(error: unknown): string {
  const isFull = (error as Error | null)?.name === 'QuotaExceededError';
  return isFull ? t("The browser's storage is full.") : t('The browser does not let this page store levels.');
}
