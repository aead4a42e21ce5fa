import { Saves } from '#saves/saves';

/** Opens the saves in `files`, as a tab or a launch of the game would. Set `disk.writable` to make writes fail. */
export function openSaves(files: Record<string, string>, disk = { writable: true }) {
  const notices: string[] = [];
  const write = (name, text) => {
    if (!disk.writable) throw new Error('read-only file system');
    files[name] = text;
  };
  const store = {
    has: (name) => name in files,
    read: (name) => files[name] ?? null,
    write,
    rename(name, to) {
      write(to, files[name]);
      delete files[name];
    },
  };
  const saves = new Saves(store, (text) => notices.push(text));
  return { saves, settings: saves.settings, progress: saves.progress, notices };
}
