import { app, BrowserWindow, type Input, screen, type WebContents } from 'electron';
import type { HostEvents } from '#host/host';
import { SaveFile } from '#saves/save-file';
import { pictureHeight, pictureWidth } from '#shared/units';
import { eventChannel } from '../bridge/channels';
import { folderStore } from '../files/folder-store';
import { log } from '../files/log';
import { pageUrl } from '../page';
import { appFiles } from '../paths';
import { placeWindow, type WindowState, windowStateSchema } from './placement';

/** The app's one window, which opens as it was last closed. */
export class GameWindow {
  readonly native: BrowserWindow;
  readonly contents: WebContents;
  private readonly state: SaveFile<WindowState>;

  constructor(folder: string, forceFullscreen: boolean) {
    // Losing the window's place is not worth interrupting the player for.
    this.state = new SaveFile(folderStore(folder), 'window', windowStateSchema, log.warn);
    const { bounds, maximized } = this.state.value;
    const fullscreen = forceFullscreen || this.state.value.fullscreen;
    const workAreas = screen.getAllDisplays().map(({ workArea }) => workArea);
    // Shown at once on a black background, since `ready-to-show` may never come on Wayland.
    this.native = new BrowserWindow({
      ...placeWindow(bounds, screen.getPrimaryDisplay().workArea, workAreas),
      minWidth: pictureWidth,
      minHeight: pictureHeight,
      title: 'Pushdown',
      icon: appFiles.icon,
      backgroundColor: '#000000',
      fullscreen,
      // Without this, `fullscreen: false` would rule fullscreen out on macOS.
      fullscreenable: true,
      webPreferences: {
        preload: appFiles.preload,
        // Not `app.enableSandbox()`, which removes a --no-sandbox that Chromium has already acted on,
        // so that the page never starts.
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    });
    this.contents = this.native.webContents;
    if (maximized && !fullscreen) this.native.maximize();
    this.listen();
  }

  load(): void {
    // Closing the window or a crash rejects this, and each has its own handler.
    this.native.loadURL(pageUrl.href).catch(log.warn);
  }

  send<Name extends keyof HostEvents>(name: Name, payload: HostEvents[Name]): void {
    if (!this.contents.isDestroyed()) this.contents.send(eventChannel(name), payload);
  }

  bringToFront(): void {
    if (this.native.isMinimized()) this.native.restore();
    this.native.focus();
  }

  private listen(): void {
    const { native } = this;
    native.on('focus', () => this.send('focus', true));
    native.on('blur', () => this.send('focus', false));
    native.on('enter-full-screen', () => this.send('fullscreen', true));
    native.on('leave-full-screen', () => this.send('fullscreen', false));
    native.on('close', () => this.saveState());
    native.on('session-end', () => this.saveState());
    this.contents.on('before-input-event', (event, input) => {
      // With no menu, nothing else would open the developer tools.
      if (!app.isPackaged && input.type === 'keyDown' && input.key === 'F12') this.contents.toggleDevTools();
      if (!togglesFullscreen(input)) return;
      event.preventDefault();
      if (!input.isAutoRepeat) native.setFullScreen(!native.isFullScreen());
    });
  }

  private saveState(): void {
    const { native, state } = this;
    state.value = {
      bounds: native.getNormalBounds(),
      maximized: native.isMaximized(),
      fullscreen: native.isFullScreen(),
    };
    state.save();
  }
}

function togglesFullscreen({ type, key, alt }: Input): boolean {
  return type === 'keyDown' && (key === 'F11' || (alt && key === 'Enter'));
}
