// A `Host` reports a failure as a notice, and never rejects.
import { describe, expect, it } from 'vitest';
import { useDesktop } from './desktop';

const desktop = useDesktop();
const fail = () => {
  throw new Error('out of order');
};

async function openAndListen(options = {}) {
  const game = await desktop.open(options);
  await game.host.start();
  return { ...game, notices: game.page.heard('notice') };
}

describe('opening the levels folder', () => {
  it('on Linux, where Electron never says how it went, is answered at once and never complained of', async () => {
    const { host, system, notices } = await openAndListen({ platform: 'linux' });
    const outcomes = [];
    host.openLevelsFolder().then(
      () => outcomes.push('resolved'),
      () => outcomes.push('rejected'),
    );
    await expect.poll(() => outcomes).toEqual(['resolved']);
    system.collectGarbage();
    await new Promise(setImmediate);
    expect(system.openedPaths).toEqual([desktop.path('data/levels')]);
    expect(notices).toEqual([]);
  });

  it('elsewhere reports a failure, with the path to open by hand', async () => {
    const { host, system, notices } = await openAndListen({ platform: 'darwin' });
    system.openPathFailure = 'No application';
    await host.openLevelsFolder();
    await expect
      .poll(() => notices)
      .toEqual([{ text: expect.stringMatching(/data.levels.*No application/) }]);
  });
});

it.each([
  ['fails', fail],
  ['is never answered', () => new Promise(() => {})],
])('every call that %s resolves to an answer that play can go on with', async (_, handler) => {
  const { host, system } = await openAndListen();
  for (const channel of system.handlers.keys()) system.handlers.set(channel, handler);
  const names = Object.keys(host).filter((name) => !['on', 'setBusy', 'start'].includes(name));
  const answers = Promise.all(names.map(async (name) => [name, await host[name]()]));
  system.collectGarbage();
  // Some then ask main for the words of their answer.
  await new Promise(setImmediate);
  system.collectGarbage();
  expect(Object.fromEntries(await answers)).toMatchObject({
    loadGhost: null,
    listCustomLevels: [],
    readCustomLevel: { problems: [expect.any(String)] },
    saveReplay: null,
    openReplay: null,
    saveCrashReplay: null,
  });
});

it('a call that fails is logged, and the player is told once', async () => {
  const { host, powerSaveBlocker, notices } = await openAndListen();
  powerSaveBlocker.start = fail;
  await host.setPlaying(true);
  await host.setPlaying(true);
  expect(notices).toEqual([{ text: expect.stringContaining('out of order') }]);
  expect(desktop.read('data/logs/pushdown.log')).toMatch(/setPlaying failed.*out of order/);
});

it('a replay too large to cross the bridge is reported, not rejected', async () => {
  const { host, notices } = await openAndListen();
  expect(await host.saveReplay('training', 'x'.repeat(33 * 2 ** 20))).toBeNull();
  expect(notices).toHaveLength(1);
});

it('a failure to start closes the game with a message, and leaves no blank window', async () => {
  const { host, window, system } = await desktop.open();
  window.isFullScreen = fail;
  void host.start();
  await expect.poll(() => system.exitCode).toBe(1);
  expect(system.errorBoxes).toEqual([expect.stringContaining('out of order')]);
});
