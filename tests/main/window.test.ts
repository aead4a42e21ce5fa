import { existsSync } from 'node:fs';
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

  it('can be asked for by the page', async () => {
    const { host } = await desktop.open();
    await host.setFullscreen(true);
    expect((await host.start()).fullscreen).toBe(true);
  });
});

it('has no menu, except the one that macOS needs to quit', async () => {
  expect((await desktop.open({ platform: 'linux' })).system.menu).toBeNull();
  expect((await desktop.open({ platform: 'darwin' })).system.menu).toEqual([
    { role: 'appMenu' },
    { role: 'editMenu' },
  ]);
});

it('keeps WebGL available without a GPU and after the GPU crashes', async () => {
  const { system } = await desktop.open();
  expect(system).toMatchObject({ switches: ['enable-unsafe-swiftshader'], blocks3dAfterCrashes: false });
});

it('keeps the display awake in play, and only then', async () => {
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

describe('launching', () => {
  it.each([[['--level', 'cistern-2']], [['.', '--no-sandbox', '--level=cistern-2']]])(
    'takes a level from %j',
    async (args) => {
      const { host } = await desktop.open({ args });
      expect((await host.start()).level).toBe('cistern-2');
    },
  );

  it('goes back into that level after a hot reload', async () => {
    const { host, contents, page } = await desktop.open({ packaged: false, args: ['--level', 'training'] });
    await host.start();
    contents.reload();
    expect((await page.host.start()).level).toBe('training');
  });

  it('a second time hands the level to the first window, and touches no file', async () => {
    const second = await desktop.open({ alreadyRunning: true, args: ['--level', 'training'] });
    expect(second.system).toMatchObject({ windows: [], exitCode: 0 });
    expect(existsSync(second.data)).toBe(false);

    const { app, host, page, window } = await desktop.open();
    await host.start();
    const opened = page.heard('level-opened');
    Object.assign(window.state, { minimized: true, focused: false });
    app.emit('second-instance', {}, [], '', second.system.lockData);
    expect(window.state).toMatchObject({ minimized: false, focused: true });
    expect(opened).toMatchObject([{ id: 'training' }]);
  });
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

it('leaves signals to Electron, since a listener for a fatal one turns a crash into a hang', async () => {
  const { processEvents } = await desktop.open();
  expect(processEvents.sort()).toEqual(['uncaughtException', 'unhandledRejection']);
});
