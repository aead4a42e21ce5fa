import { describe, expect, it, vi } from 'vitest';
import { emitCancellable } from '#support/stand-in/window';
import { useDesktop } from './desktop';

const desktop = useDesktop();
const laptop = { x: 0, y: 0, width: 1920, height: 1040 };
const monitor = { x: 1920, y: -200, width: 2560, height: 1400 };
const onTheMonitor = { x: 2400, y: 100, width: 1500, height: 900 };

async function closeWith(state) {
  const { window, system } = await desktop.open({ displays: [laptop, monitor] });
  Object.assign(window.state, state);
  window.close();
  expect(system.exitCode).toBe(0);
}

describe('size and place', () => {
  it.each([
    [laptop, 1280, 720],
    [{ ...laptop, width: 1280, height: 680 }, 640, 360],
  ])('start at a whole multiple of the picture that fits', async (display, width, height) => {
    const { window } = await desktop.open({ displays: [display] });
    expect(window.options).toMatchObject({ width, height, useContentSize: true, fullscreenable: true });
  });

  it.each([{ maximized: true }, { fullscreen: true }])('are remembered, with %o', async (mode) => {
    await closeWith({ bounds: onTheMonitor, ...mode });
    const { window } = await desktop.open({ displays: [laptop, monitor] });
    expect(window.state).toMatchObject({ bounds: onTheMonitor, ...mode });
  });

  it('fall back to a monitor that is there when the last-used one is gone', async () => {
    await closeWith({ bounds: onTheMonitor });
    const { window } = await desktop.open({ displays: [laptop] });
    expect(window.options).toMatchObject({ width: 1280, height: 720 });
    expect(window.options).not.toHaveProperty('x');
  });

  it('are pulled onto a monitor that has shrunk', async () => {
    await closeWith({ bounds: onTheMonitor });
    const small = { x: 1920, y: 0, width: 1280, height: 700 };
    const { window } = await desktop.open({ displays: [laptop, small] });
    expect(window.state.bounds).toEqual(small);
  });
});

describe('fullscreen', () => {
  it.each([{ key: 'F11' }, { key: 'Enter', alt: true }])(
    'toggles once for each press of %o',
    async (keys) => {
      const { contents, page } = await desktop.open();
      const changes = page.heard('fullscreen');
      const reachesPage = (more) =>
        emitCancellable(contents, 'before-input-event', {}, { type: 'keyDown', ...keys, ...more });
      expect([reachesPage({}), reachesPage({ isAutoRepeat: true }), reachesPage({})]).toEqual([
        false,
        false,
        false,
      ]);
      expect(reachesPage({ key: 'Enter', alt: false })).toBe(true);
      expect(changes).toEqual([true, false]);
    },
  );

  it('can be asked for by a launch, and by a second one', async () => {
    const { host, app } = await desktop.open({ args: ['--fullscreen'] });
    expect((await host.start()).fullscreen).toBe(true);
    await host.setFullscreen(false);
    app.quit();
    const running = await desktop.open();
    expect(running.window.state.fullscreen).toBe(false);
    await desktop.open({ running, args: ['--fullscreen'] });
    expect(running.window.state.fullscreen).toBe(true);
  });

  it('can be asked for by the page', async () => {
    const { host } = await desktop.open();
    await host.setFullscreen(true);
    expect((await host.start()).fullscreen).toBe(true);
  });
});

it('has no menu, except those that macOS expects', async () => {
  expect((await desktop.open({ platform: 'linux' })).system.menu).toBeNull();
  expect((await desktop.open({ platform: 'darwin' })).system.menu).toEqual([
    { role: 'appMenu' },
    { role: 'editMenu' },
    { role: 'windowMenu' },
  ]);
});

it('keeps WebGL available without a GPU and after the GPU crashes', async () => {
  const { system } = await desktop.open();
  expect(system).toMatchObject({ switches: ['enable-unsafe-swiftshader'], blocks3dAfterCrashes: false });
});

it.each(['suspend', 'lock-screen'])('on %s, the page is told and the settings are written', async (event) => {
  const { host, page, powerMonitor } = await desktop.open();
  const { settings } = await host.start();
  const suspensions = page.heard('suspend');
  await host.saveSettings({ ...settings, audio: { ...settings.audio, music: 0.1 } });
  powerMonitor.emit(event);
  expect(suspensions).toHaveLength(1);
  expect(desktop.read('data/settings.json')).toContain('"music": 0.1');
});

it('keeps the display awake while somebody plays, and only then', async () => {
  const { host, system } = await desktop.open();
  await host.setPlaying(true);
  await host.setPlaying(true);
  expect([...system.blockers.values()]).toEqual(['prevent-display-sleep']);
  await host.setPlaying(false);
  expect(system.blockers.size).toBe(0);
});

it('gives two pads of one model a player each, and an unplugged one back to its player', async () => {
  const { host } = await desktop.open();
  const plugIn = (index) => host.pads({ type: 'connected', index, id: 'Pad', standard: true });
  await plugIn(0);
  await plugIn(1);
  expect((await host.pads({ type: 'join', device: 1 })).second).toBe(1);
  expect((await host.pads({ type: 'disconnected', index: 1 })).second).toBe('unplugged');
  expect((await plugIn(2)).second).toBe(2);
});

describe('a crashed page', () => {
  const crash = (contents) => {
    contents.emit('render-process-gone', {}, { reason: 'oom', exitCode: 9 });
    return new Promise(setImmediate);
  };

  it('comes back on the title screen with its progress, and says why', async () => {
    const { host, contents, page, system } = await desktop.open({ args: ['--level', 'training'] });
    await host.start();
    await host.changeProgress([{ type: 'opening-seen' }]);
    await host.setPlaying(true);
    await crash(contents);
    expect(contents.loads).toBe(2);
    expect(system.blockers.size).toBe(0);
    expect(await page.host.start()).toMatchObject({
      level: null,
      progress: { openingSeen: true },
      notices: [{ text: expect.stringContaining('crashed') }],
    });
    expect(desktop.read('data/logs/pushdown.log')).toContain('oom, exit code 9');
  });

  it('is reloaded three times in a minute at most', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const { contents, system } = await desktop.open();
    for (let times = 0; times < 3; times++) await crash(contents);
    vi.setSystemTime(Date.now() + 61_000);
    for (let times = 0; times < 3; times++) await crash(contents);
    expect([contents.loads, system.exitCode]).toEqual([7, undefined]);
    await crash(contents);
    expect([contents.loads, system.exitCode]).toEqual([7, 1]);
    expect(system.errorBoxes).toEqual([expect.stringMatching(/keeps crashing[\s\S]*logs/)]);
  });

  it('whose preload fails closes with a message', async () => {
    const { contents, system } = await desktop.open();
    contents.emit('preload-error', {}, 'index.cjs', new Error('no bridge'));
    expect(system).toMatchObject({ exitCode: 1, errorBoxes: [expect.stringContaining('no bridge')] });
  });
});

describe('a page that hangs', () => {
  const turn = () => new Promise(setImmediate);

  async function hang() {
    const game = await desktop.open({ answer: 'later' });
    await game.host.start();
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    game.contents.emit('unresponsive');
    game.contents.emit('unresponsive');
    expect(game.system.openBoxes).toHaveLength(1);
    return game;
  }

  it('is restarted if the player says so, and its next hang is answered too', async () => {
    const { system, contents } = await hang();
    system.openBoxes[0].press('Restart the game');
    for (const _ of [1, 2, 3]) await turn();
    expect(contents.loads).toBe(2);
    contents.emit('unresponsive');
    expect(system.openBoxes).toHaveLength(1);
  });

  it('is left alone for a player who waits, who is asked again while it lasts', async () => {
    const { system, contents } = await hang();
    const waitAMinute = async () => {
      await turn();
      vi.advanceTimersByTime(60_000);
    };
    system.openBoxes[0].press('Keep waiting');
    await waitAMinute();
    system.openBoxes[0].press('Keep waiting');
    await turn();
    contents.emit('responsive');
    await waitAMinute();
    expect([system.messageBoxes.length, contents.loads]).toEqual([2, 1]);
  });

  it.each([
    ['it answers after all', ({ contents }) => contents.emit('responsive')],
    ['its window is closed', ({ window }) => window.close()],
  ])('has its question taken away when %s', async (_, end) => {
    const game = await hang();
    end(game);
    await turn();
    vi.advanceTimersByTime(60_000);
    expect([game.system.openBoxes, game.contents.loads]).toEqual([[], 1]);
  });
});

it('leaves signals to Electron, since a listener for a fatal one turns a crash into a hang', async () => {
  const { processEvents } = await desktop.open();
  expect(processEvents.sort()).toEqual(['uncaughtException', 'unhandledRejection']);
});
