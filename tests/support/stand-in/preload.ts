import { readFileSync } from 'node:fs';

/**
 * The built preload as a script, wrapped in what a sandbox would give it. It needs a `standInPort` with
 * `invoke` and `pathOf`, and adds `deliver` to that. It shares the page's world, which Electron's does not.
 */
export function sandboxedPreload(path: string) {
  return `(${sandbox})(function (require, module, exports, Buffer) {\n${readFileSync(path, 'utf8')}\n})`;
}

// Runs as text in the page, so it can use nothing from outside itself.
function sandbox(preload) {
  const port = globalThis.standInPort;
  const listeners = new Map();
  const listenersOf = (channel) => listeners.get(channel) ?? listeners.set(channel, new Set()).get(channel);

  // As over the context bridge: functions are proxied, values are copied, and an error keeps only its message.
  const copy = (value) => {
    if (typeof value === 'function') return (...given) => copy(value(...given.map(copy)));
    if (typeof value?.then !== 'function') return structuredClone(value);
    return value.then(copy, (error) => Promise.reject(new Error(error.message)));
  };

  const ipcRenderer = {
    invoke: async (channel, ...given) => port.invoke(channel, structuredClone(given)),
    on: (channel, listener) => listenersOf(channel).add(listener),
    off: (channel, listener) => listenersOf(channel).delete(listener),
  };
  port.deliver = (channel, payload) => {
    for (const listener of listenersOf(channel)) listener({ sender: ipcRenderer }, payload);
  };
  const exposeInMainWorld = (name, api) => {
    globalThis[name] = Object.freeze(
      Object.fromEntries(Object.entries(api).map(([key, value]) => [key, copy(value)])),
    );
  };
  const electron = {
    ipcRenderer,
    contextBridge: { exposeInMainWorld },
    webUtils: { getPathForFile: port.pathOf },
  };
  const require = (name) => {
    if (name !== 'electron') throw new Error(`module not found: ${name}`);
    return electron;
  };
  const exports = {};
  preload(require, { exports }, exports, undefined);
}
