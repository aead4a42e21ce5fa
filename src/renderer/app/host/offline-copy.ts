import { downloadDelayMs, isThisComputer, playLock, workerFile } from '#host/offline';

/** These fail with no network, or where the player has forbidden storage. The game plays the same. */
const ignore = (): void => undefined;

/** Only the web build links a manifest, and a browser offers workers only over HTTPS or on this computer. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  return document.querySelector('link[rel="manifest"]') ? navigator.serviceWorker : undefined;
}

let endPlay: (() => void) | undefined;

/** Keeps a download from taking the processor away from play. */
export function slowDownloads(playing: boolean): void {
  endPlay?.();
  if (!playing || !serviceWorkers()) return;
  const play = new Promise<void>((resolve) => {
    endPlay = resolve;
  });
  navigator.locks.request(playLock, { mode: 'shared' }, () => play).catch(ignore);
}

/** Has the service worker download the game, or its next version, and reports when that is whole. */
export function keepOffline(onReady: (what: 'game' | 'update') => void): void {
  const workers = serviceWorkers();
  if (!workers) return;

  const register = async (): Promise<ServiceWorkerRegistration> => {
    const registration = await workers.register(workerFile);
    const watch = (): void => {
      const worker = registration.installing;
      if (!worker) return;
      worker.onstatechange = (): void => {
        if (worker.state !== 'installed') return;
        if (!registration.active) onReady('game');
        // On this computer the page is already the newest.
        else if (!isThisComputer(location)) onReady('update');
      };
    };
    registration.onupdatefound = watch;
    watch();
    return registration;
  };
  // On a later visit the browser looks for an update by itself, and that must not be missed.
  setTimeout(() => register().catch(ignore), workers.controller ? 0 : downloadDelayMs);
  addEventListener('online', () =>
    register()
      .then((registration) => registration.update())
      .catch(ignore),
  );
}
