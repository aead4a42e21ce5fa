/**
 * Keeps the web build for offline play. The next version's worker downloads its files into the same cache, and
 * takes over only when no game is open. Until then this one serves both versions: every file that a page loads
 * has a hash in its address, so each page gets its own. Workbox names the cache after the scope, so each copy of
 * the game on an origin has one to itself.
 */
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { downloadDelayMs, isThisComputer, playLock } from '#host/offline';

declare const self: ServiceWorkerGlobalScope;
/** The build lists every file, with its hash. */
declare const FILES: { url: string; revision: string | null; integrity: string }[];

/** Workbox's own installer fetches one at a time, and a browser stops a worker that takes too long. */
const downloadsAtOnce = 4;
/** During play, downloads start this far apart. To stop altogether would outlast the browser's patience. */
const gapInPlayMs = 100;

const precache = new PrecacheController();
precache.addToCacheList(FILES);
// Each address has one content, whatever the server says that it varies by.
precache.strategy.matchOptions = { ignoreVary: true };
const { cacheName } = precache.strategy;
const ownPage = precache.createHandlerBoundToURL('index.html');
/** Where a waiting worker leaves its page, once all its files are in. */
const newestPage = 'index.html?newest';

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

let lastTurn = Promise.resolve();

async function giveWayToPlay(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (!held.some(({ name }) => name === playLock)) return;
  lastTurn = lastTurn.then(() => pause(gapInPlayMs));
  await lastTurn;
}

/** Fetches the files that are not kept yet. It fails if one cannot be had, or is another version's. */
async function download(event: ExtendableEvent): Promise<void> {
  const cache = await caches.open(cacheName);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const queue = [...precache.getURLsToCacheKeys()].filter(([, cacheKey]) => !kept.has(cacheKey)).values();
  const work = async (): Promise<void> => {
    for (const [url, cacheKey] of queue) {
      await giveWayToPlay();
      const integrity = precache.getIntegrityForCacheKey(cacheKey);
      const request = new Request(url, { integrity, cache: 'no-cache' });
      await Promise.all(precache.strategy.handleAll({ event, request, params: { cacheKey, integrity } }));
    }
  };
  await Promise.all(Array.from({ length: downloadsAtOnce }, work));
}

function isGame({ origin, pathname }: URL): boolean {
  return (origin + pathname).replace(/index\.html$/, '') === self.registration.scope;
}

async function install(event: ExtendableEvent): Promise<void> {
  await download(event);
  // A worker that took over meanwhile has deleted the files that were not its own.
  await download(event);
  const page = await precache.matchPrecache('index.html');
  await (await caches.open(cacheName)).put(newestPage, page as Response);
}

/** Any site on the origin can delete the cache. What cannot be put back now is tried at the next start. */
async function repair(event: ExtendableEvent): Promise<void> {
  await pause(downloadDelayMs);
  await download(event).catch(() => undefined);
}

function kept(request: RequestInfo): Promise<Response | undefined> {
  return caches.match(request, { cacheName, ignoreVary: true });
}

self.addEventListener('install', (event) => event.waitUntil(install(event)));
self.addEventListener('activate', (event) => {
  // Deletes all but this version's files.
  void precache.activate(event);
  // So that a first visit can go offline without a reload.
  event.waitUntil(self.clients.claim());
});

registerRoute(
  ({ request, url }) => request.mode === 'navigate' && isGame(url),
  (options) => {
    options.event.waitUntil(repair(options.event));
    const keptPage = async (): Promise<Response> => (await kept(newestPage)) ?? ownPage(options);
    return isThisComputer(location)
      ? fetch(options.request, { cache: 'no-cache' }).catch(keptPage)
      : keptPage();
  },
);
registerRoute(new PrecacheRoute(precache));
// The files of a version that is waiting.
registerRoute(
  ({ request }) => request.mode !== 'navigate',
  async ({ request }) => (await kept(request)) ?? fetch(request),
);
