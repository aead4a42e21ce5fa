import { existsSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { contentSecurityPolicy } from '#host/content-security-policy';
import { emitCancellable } from '#support/stand-in/window';
import { useDesktop } from './desktop';

const desktop = useDesktop();

describe('the window', () => {
  it('is sandboxed and isolated, with no Node', async () => {
    const { contents } = await desktop.open();
    expect(contents.preferences).toEqual({
      preload: expect.stringMatching(/index\.cjs$/),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    });
  });

  it.each([true, false])(
    'opens the developer tools on F12 unless packaged (packaged: %s)',
    async (packaged) => {
      const { contents } = await desktop.open({ packaged });
      emitCancellable(contents, 'before-input-event', {}, { type: 'keyDown', key: 'F12' });
      expect(contents.showsDevTools).toBe(!packaged);
    },
  );

  it('may reload, but go nowhere else', async () => {
    const { contents } = await desktop.open();
    const allows = (url, isMainFrame = true) =>
      emitCancellable(contents, 'will-frame-navigate', { url, isMainFrame });
    expect(allows('pushdown://game/')).toBe(true);
    expect(allows('pushdown://game/', false)).toBe(false);
    for (const url of ['https://example.invalid/', 'file:///level.tmx', 'pushdown://other/', 'about:blank']) {
      expect(allows(url), url).toBe(false);
    }
  });

  it('opens no window, web view or download', async () => {
    const { contents, session } = await desktop.open();
    expect(contents.openWindow({ url: 'pushdown://game/' })).toEqual({ action: 'deny' });
    expect(emitCancellable(contents, 'will-attach-webview')).toBe(false);
    expect(emitCancellable(session.defaultSession, 'will-download')).toBe(false);
  });

  it('fetches no spell-check dictionary', async () => {
    const { system } = await desktop.open();
    await new Promise(setImmediate);
    expect(system.fetchedDictionaries).toEqual([]);
  });

  it('is denied every permission and device', async () => {
    const { system, contents } = await desktop.open();
    const answer = vi.fn();
    system.permissions.request(contents, 'media', answer);
    expect(answer.mock.calls).toEqual([[false]]);
    expect(system.permissions.check(contents, 'clipboard-read')).toBe(false);
    expect(system.permissions.device({ deviceType: 'hid' })).toBe(false);
  });

  it.each([
    [true, 'pushdown://game/'],
    [false, 'http://localhost:5173/'],
  ])('heeds the development server only when not packaged (packaged: %s)', async (packaged, url) => {
    vi.stubEnv('ELECTRON_RENDERER_URL', 'http://localhost:5173');
    const { contents, host } = await desktop.open({ packaged });
    expect(contents.mainFrame.url).toBe(url);
    expect((await host.start()).platform).toBe('desktop');
  });
});

describe('the scheme', () => {
  it('serves the page and its files under the content security policy', async () => {
    const { contents } = await desktop.open();
    const page = await contents.fetch('pushdown://game/');
    expect(await page.text()).toBe('<!doctype html>');
    expect(page.headers.get('content-type')).toBe('text/html');
    expect(page.headers.get('content-security-policy')).toBe(contentSecurityPolicy);
    expect(contentSecurityPolicy).toMatch(/^default-src 'self'(; [a-z-]+ 'none')+$/);
    const script = await contents.fetch('pushdown://game/assets/a%20game.js');
    expect(script.headers.get('content-type')).toBe('text/javascript');
  });

  it.each([
    'game/../main/index.js',
    'game/..%2fmain%2findex.js',
    'game/%',
    'game/assets',
    'other/index.html',
  ])('serves nothing for %s', async (rest) => {
    const { contents } = await desktop.open();
    expect((await contents.fetch(`pushdown://${rest}`)).status).toBe(404);
  });
});

describe('the bridge', () => {
  it('answers no other window, frame or address, on any channel', async () => {
    const { contents, system } = await desktop.open();
    const strangers = [
      { sender: {} },
      { senderFrame: null },
      { senderFrame: { url: 'pushdown://game/', parent: contents.mainFrame } },
      { senderFrame: { url: 'pushdown://other/', parent: null } },
      { senderFrame: { url: 'other://game/', parent: null } },
      { senderFrame: { url: '', parent: null } },
    ];
    expect(system.handlers.size).toBeGreaterThan(10);
    for (const channel of system.handlers.keys()) {
      for (const from of strangers)
        await expect(contents.invoke(channel, [], from)).rejects.toThrow('not the game');
    }
  });

  it('refuses the wrong arguments on every channel, and stores nothing', async () => {
    const { contents, system, app } = await desktop.open();
    for (const channel of system.handlers.keys()) {
      for (const given of [[null], [{}], [7, 7], ['info', 'text', 'more']]) {
        await expect(contents.invoke(channel, given), channel).rejects.toThrow('wrong arguments');
      }
    }
    app.quit();
    expect(['settings', 'progress'].filter((name) => existsSync(desktop.path(`data/${name}.json`)))).toEqual(
      [],
    );
  });

  it("gives the page every call but the preload's own, such as the one that takes paths", async () => {
    const { host, system } = await desktop.open();
    const channels = Object.keys(host)
      .filter((name) => name !== 'on' && name !== 'setBusy')
      .map((name) => `call:${name}`);
    expect([...channels, 'call:openDropped', 'call:whyItFailed'].sort()).toEqual(
      [...system.handlers.keys()].sort(),
    );
  });

  it('hands a listener the payload alone, until it stops listening', async () => {
    const { host, window } = await desktop.open();
    const listener = vi.fn();
    const stop = host.on('focus', listener);
    window.blur();
    stop();
    window.focus();
    expect(listener.mock.calls).toEqual([[false]]);
  });
});
