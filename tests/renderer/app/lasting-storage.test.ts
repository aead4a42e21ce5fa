import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Breaks } from '#app/host/breaks';
import { lastingStorage } from '#app/host/lasting-storage';

const persist = vi.fn(async () => false);
let page: EventTarget & { fullscreenElement: object | null };
beforeEach(() => {
  persist.mockClear();
  page = Object.assign(new EventTarget(), { fullscreenElement: null });
  vi.stubGlobal('navigator', { storage: { persist } });
  vi.stubGlobal('document', page);
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
});
afterEach(() => void vi.unstubAllGlobals());

test('lasting storage is asked for only once play has stopped, and only once', () => {
  const breaks = new Breaks();
  const protect = lastingStorage(breaks);
  breaks.setPlaying(true);
  protect();
  breaks.setPlaying(true);
  expect(persist).not.toHaveBeenCalled();
  breaks.setPlaying(false);
  expect(persist).toHaveBeenCalledOnce();
  protect();
  expect(persist).toHaveBeenCalledOnce();
});

test('it waits for fullscreen to end', () => {
  page.fullscreenElement = {};
  lastingStorage(new Breaks())();
  expect(persist).not.toHaveBeenCalled();
  page.fullscreenElement = null;
  page.dispatchEvent(new Event('fullscreenchange'));
  expect(persist).toHaveBeenCalledOnce();
});

test('a page served without TLS has no storage manager, and goes on', () => {
  vi.stubGlobal('navigator', {});
  expect(lastingStorage(new Breaks())).not.toThrow();
});
