import { bridgeName, type Host } from '#host/host';
import { BrowserHost } from './browser-host';

declare global {
  interface Window {
    [bridgeName]?: Host;
  }
}

/** In the desktop app the preload has put a host on the window. Anywhere else, the browser is the host. */
export function createHost(): Host {
  return window[bridgeName] ?? new BrowserHost();
}
