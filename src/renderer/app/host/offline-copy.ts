import { isThisComputer, workerFile } from '#host/offline';

/** The download leaves the first seconds to the game's own start. */
const downloadDelayMs = 2000;

/** Has the service worker download the game, or its next version, and reports when that is whole. */
export function keepOffline(onReady: (what: 'game' | 'update') => void): void {
  // Only the web build links a manifest, and a browser offers workers only over HTTPS or on this computer.
  const workers = document.querySelector('link[rel="manifest"]') && navigator.serviceWorker;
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
  // These fail with no network, or where the player has forbidden storage. The game plays the same.
  const ignore = (): void => undefined;
  // On a later visit the browser looks for an update by itself, and that must not be missed.
  setTimeout(() => register().catch(ignore), workers.controller ? 0 : downloadDelayMs);
  addEventListener('online', () =>
    register()
      .then((registration) => registration.update())
      .catch(ignore),
  );
}
