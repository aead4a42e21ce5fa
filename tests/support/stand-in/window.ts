import { EventEmitter } from 'node:events';

/** What stands where Electron's renderer process would: a Chromium page, or the preload alone. */
export interface Page {
  load(contents, url: string): Promise<void>;
  send(channel: string, payload: unknown): void;
  /** The page has focus events of its own, besides the window's. */
  dispatch(type: 'focus' | 'blur'): void;
  /** Four bytes to a pixel. */
  capture(): Promise<Buffer>;
  close(): void;
}

/** Returns whether the default action goes ahead. */
export function emitCancellable(emitter: EventEmitter, name: string, details = {}, ...more: unknown[]) {
  let allowed = true;
  const preventDefault = () => {
    allowed = false;
  };
  emitter.emit(name, { ...details, preventDefault }, ...more);
  return allowed;
}

export function windowClass({ app, system, page, useSession }) {
  class WebContents extends EventEmitter {
    destroyed = false;
    loads = 0;
    showsDevTools = false;
    mainFrame = { url: '', parent: null };
    openWindow = (_details) => ({ action: 'allow' });

    constructor(readonly preferences) {
      super();
    }

    isDestroyed = () => this.destroyed;
    reload = () => void this.load(this.mainFrame.url);

    forcefullyCrashRenderer() {
      this.assertAlive();
      setImmediate(() => this.emit('render-process-gone', {}, { reason: 'killed', exitCode: 2 }));
    }

    toggleDevTools() {
      this.showsDevTools = !this.showsDevTools;
    }

    setWindowOpenHandler(handler) {
      this.openWindow = handler;
    }

    send(channel, payload) {
      this.assertAlive();
      page.send(channel, structuredClone(payload));
    }

    async capturePage() {
      const bitmap = await page.capture();
      return { toBitmap: () => bitmap };
    }

    // The rest is not Electron's API, but the stand-in's way in from the page.

    load(url) {
      this.assertAlive();
      this.loads++;
      this.mainFrame = { url, parent: null };
      return page.load(this, url);
    }

    async invoke(channel, given, from = {}) {
      const handler = system.handlers.get(channel);
      if (!handler) throw new Error(`No handler registered for '${channel}'`);
      const event = { sender: this, senderFrame: this.mainFrame, ...from };
      const reply = await new Promise((resolve, reject) => {
        system.unsettled.add(reject);
        Promise.resolve(handler(event, ...structuredClone(given)))
          .then(resolve, reject)
          .finally(() => system.unsettled.delete(reject));
      });
      return structuredClone(reply);
    }

    async fetch(url): Promise<Response> {
      const { protocol } = new URL(url);
      const { standard, secure } =
        system.schemes.find(({ scheme }) => `${scheme}:` === protocol)?.privileges ?? {};
      if (!standard || !secure) throw new Error(`${protocol} is not a standard, secure scheme`);
      return system.protocols.get(protocol)(new Request(url));
    }

    assertAlive() {
      if (this.destroyed) throw new TypeError('Object has been destroyed');
    }
  }

  return class BrowserWindow extends EventEmitter {
    webContents: WebContents;
    state;

    constructor(readonly options) {
      super();
      useSession();
      const { x = 100, y = 100, width, height, fullscreen = false } = options;
      this.state = {
        bounds: { x, y, width, height },
        fullscreen,
        maximized: false,
        minimized: false,
        focused: true,
      };
      this.webContents = new WebContents(options.webPreferences);
      system.windows.push(this);
      app.emit('web-contents-created', {}, this.webContents);
    }

    private get live() {
      this.webContents.assertAlive();
      return this.state;
    }

    loadURL = (url) => this.webContents.load(url);
    isDestroyed = () => this.webContents.destroyed;
    getNormalBounds = () => ({ ...this.live.bounds });
    isFullScreen = () => this.live.fullscreen;
    isMaximized = () => this.live.maximized;
    isMinimized = () => this.live.minimized;
    maximize = () => void Object.assign(this.live, { maximized: true });
    restore = () => void Object.assign(this.live, { minimized: false });

    focus() {
      this.live.focused = true;
      this.emit('focus');
      page.dispatch('focus');
    }

    blur() {
      this.live.focused = false;
      this.emit('blur');
      page.dispatch('blur');
    }

    setFullScreen(fullscreen) {
      if (this.live.fullscreen === fullscreen) return;
      // Told before the state changes, as the least that any system promises.
      this.emit(fullscreen ? 'enter-full-screen' : 'leave-full-screen');
      this.state.fullscreen = fullscreen;
    }

    close() {
      if (this.webContents.destroyed || !emitCancellable(this, 'close')) return;
      this.destroy();
      app.emit('window-all-closed');
    }

    destroy() {
      if (this.webContents.destroyed) return;
      this.webContents.destroyed = true;
      page.close();
      this.emit('closed');
    }
  };
}
