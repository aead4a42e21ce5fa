import { contextBridge, type IpcRendererEvent, ipcRenderer, webUtils } from 'electron';
import { bridgeName, type Host } from '#shared/host';
import { type Calls, callChannel, eventChannel } from './bridge/channels';

function call<Name extends keyof Calls>(name: Name): Calls[Name] {
  return ((...given: unknown[]) => ipcRenderer.invoke(callChannel(name), ...given)) as Calls[Name];
}

const host: Host = {
  on(name, listener) {
    // The event stays on this side: its `sender` would hand the page every channel.
    const hear = (_event: IpcRendererEvent, payload: Parameters<typeof listener>[0]): void =>
      listener(payload);
    ipcRenderer.on(eventChannel(name), hear);
    return () => void ipcRenderer.off(eventChannel(name), hear);
  },
  start: call('start'),
  saveSettings: call('saveSettings'),
  saveProgress: call('saveProgress'),
  loadGhost: call('loadGhost'),
  saveGhost: call('saveGhost'),
  setFullscreen: call('setFullscreen'),
  setPlaying: call('setPlaying'),
  quit: call('quit'),
  pads: call('pads'),
  listCustomLevels: call('listCustomLevels'),
  readCustomLevel: call('readCustomLevel'),
  openLevelsFolder: call('openLevelsFolder'),
  saveReplay: call('saveReplay'),
  openReplay: call('openReplay'),
  saveCrashReplay: call('saveCrashReplay'),
  log: call('log'),
};

contextBridge.exposeInMainWorld(bridgeName, host);

// Drops are taken here and not by the page, so that only the player can name a file to open.
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  const paths = [...(event.dataTransfer?.files ?? [])].map((file) => webUtils.getPathForFile(file));
  // A file that the page made up has no path.
  void call('openDropped')(paths.filter(Boolean));
});
