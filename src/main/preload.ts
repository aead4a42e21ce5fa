import { contextBridge, type IpcRendererEvent, ipcRenderer, webUtils } from 'electron';
import { emptySeating } from '#controls/seating';
import { bridgeName, type Host, type HostEvents } from '#host/host';
import { type Calls, callChannel, eventChannel } from './bridge/channels';

type Answer<Name extends keyof Calls> = ReturnType<Calls[Name]> | Awaited<ReturnType<Calls[Name]>>;

/** A `Host` never rejects. If a call fails, main tells the player, and the page gets `fallback`. */
function call<Name extends keyof Calls>(name: Name, fallback: Answer<Name>): Calls[Name] {
  return ((...given: unknown[]): Promise<unknown> =>
    ipcRenderer.invoke(callChannel(name), ...given).catch((): unknown => fallback)) as Calls[Name];
}

/** For a call whose fallback has words in it. Main has the catalogue, so it is asked for them. */
function callOrExplain<Name extends keyof Calls>(
  name: Name,
  fallback: (why: string) => Answer<Name>,
): Calls[Name] {
  const explain = async (): Promise<unknown> => fallback(await call('whyItFailed', '')());
  return ((...given: unknown[]): Promise<unknown> =>
    ipcRenderer.invoke(callChannel(name), ...given).catch(explain)) as Calls[Name];
}

/** A starting page is a while in listening, and these must not be lost meanwhile. */
const earlyEvents = new Map<keyof HostEvents, unknown[]>();
for (const name of ['notice', 'level-opened', 'replay-opened', 'save-opened'] as const) {
  earlyEvents.set(name, []);
  ipcRenderer.on(eventChannel(name), (_event, payload) => earlyEvents.get(name)?.push(payload));
}

const host: Host = {
  on(name, listener) {
    type Payload = Parameters<typeof listener>[0];
    // Not at once, since the page is still setting itself up.
    for (const payload of earlyEvents.get(name) ?? []) setTimeout(() => listener(payload as Payload));
    earlyEvents.delete(name);
    // The event stays on this side: its `sender` would hand the page every channel.
    const forward = (_event: IpcRendererEvent, payload: Payload): void => listener(payload);
    ipcRenderer.on(eventChannel(name), forward);
    return () => void ipcRenderer.off(eventChannel(name), forward);
  },
  // There is no playing without the saves, so if this fails, main closes the game with a message.
  start: call('start', new Promise(() => {})),
  saveSettings: call('saveSettings', undefined),
  changeProgress: call('changeProgress', null),
  loadGhost: call('loadGhost', null),
  saveGhost: call('saveGhost', undefined),
  slots: call('slots', null),
  exportSlot: call('exportSlot', null),
  openSave: call('openSave', null),
  setFullscreen: call('setFullscreen', undefined),
  setPlaying: call('setPlaying', undefined),
  // Main does nothing in the background.
  setBusy: () => undefined,
  quit: call('quit', undefined),
  pads: call('pads', emptySeating),
  listCustomLevels: call('listCustomLevels', []),
  readCustomLevel: callOrExplain('readCustomLevel', (why) => ({ problems: [why] })),
  openLevelsFolder: call('openLevelsFolder', undefined),
  openMap: callOrExplain('openMap', (why) => ({ problems: [why] })),
  saveMap: callOrExplain('saveMap', (failure) => ({ failure })),
  deleteLevel: call('deleteLevel', undefined),
  exportMap: call('exportMap', null),
  addLevelFromCode: callOrExplain('addLevelFromCode', (failure) => ({ failure })),
  linkTo: call('linkTo', null),
  copyText: call('copyText', false),
  pasteCode: call('pasteCode', null),
  saveReplay: call('saveReplay', null),
  openReplay: call('openReplay', null),
  saveCrashReplay: call('saveCrashReplay', null),
  log: call('log', undefined),
};

contextBridge.exposeInMainWorld(bridgeName, host);

// Drops are taken here and not by the page, so that only the player can name a file to open.
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  const paths = [...(event.dataTransfer?.files ?? [])].map((file) => webUtils.getPathForFile(file));
  // A file that the page made up has no path.
  void call('openDropped', undefined)(paths.filter(Boolean));
});
