import { bridgeName, type Host } from '#host/host';
import { storedLanguage } from '#saves/stored-language';
import type { Languages } from '../languages';
import { BrowserHost } from './browser-host';
import { localStore } from './local-store';

declare global {
  interface Window {
    [bridgeName]?: Host;
  }
}

/** In the desktop app the preload has put a host on the window. Anywhere else, the browser is the host. */
export async function createHost(languages: Pick<Languages, 'use'>): Promise<Host> {
  const desktop = window[bridgeName];
  if (desktop) return desktop;
  await languages.use(storedLanguage(localStore));
  return new BrowserHost();
}
