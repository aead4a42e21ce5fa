import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { useDesktop } from './desktop';

const desktop = useDesktop();
const starter = readFileSync('resources/levels/starter.tmx', 'utf8');
const run = { name: 'my run #1 é.Replay', text: 'text' };
const writeRun = () => desktop.write(`mail/${run.name}`, run.text);

/** As the page does: it starts, and listens only later. */
async function startAndHear({ page }, event: string) {
  await page.host.start();
  const heard = page.heard(event);
  await new Promise((resolve) => setTimeout(resolve));
  return heard;
}

describe('a level', () => {
  it.each([[['--level', 'cistern-2']], [['.', '--no-sandbox', '--level=cistern-2']]])(
    'is taken from %j',
    async (args) => {
      const { host } = await desktop.open({ args });
      expect((await host.start()).level).toBe('cistern-2');
    },
  );

  it('is gone back into after a hot reload', async () => {
    const { host, contents, page } = await desktop.open({ packaged: false, args: ['--level', 'training'] });
    await host.start();
    contents.reload();
    expect((await page.host.start()).level).toBe('training');
  });

  it('is taken from a map that the Finder opens', async () => {
    const { host } = await desktop.open({ openedInFinder: [desktop.write('mine.tmx', starter)] });
    expect(await host.readCustomLevel((await host.start()).level)).toHaveProperty('level');
  });
});

describe('a replay', () => {
  it.each([
    ['by its path', (path) => ({ args: ['--fullscreen', path] })],
    ['by a relative path', (path) => ({ args: [relative('.', path)] })],
    ['by its URL', (path) => ({ args: [pathToFileURL(path).href] })],
    ['by the Finder, before Electron is ready', (path) => ({ platform: 'darwin', openedInFinder: [path] })],
  ])('that is named %s opens, and only once', async (_, naming) => {
    const game = await desktop.open(naming(writeRun()));
    expect(await startAndHear(game, 'replay-opened')).toEqual([run]);
    game.contents.reload();
    expect(await startAndHear(game, 'replay-opened')).toEqual([]);
  });

  describe.each([
    ['a second launch', (running) => desktop.open({ running, args: [writeRun()] })],
    ['the Finder', ({ system }) => system.openInFinder(writeRun())],
  ])('from %s', (_, open) => {
    it.each(['has not started', 'is not yet listening', 'listens'])(
      'reaches a page that %s',
      async (when) => {
        const game = await desktop.open();
        if (when === 'has not started') await open(game);
        await game.host.start();
        if (when === 'is not yet listening') await open(game);
        const opened = game.page.heard('replay-opened');
        if (when === 'listens') await open(game);
        await expect.poll(() => opened, { interval: 1 }).toEqual([run]);
      },
    );
  });

  it('is what opens when it is named with its map, which it can then find', async () => {
    const { host, page } = await desktop.open({ args: [desktop.write('mine.tmx', starter), writeRun()] });
    const opened = page.heard('replay-opened');
    expect((await host.start()).level).toBeNull();
    expect(opened).toEqual([run]);
    expect((await host.listCustomLevels()).map(({ name }) => name)).toContain('mine.tmx');
  });

  it.each(['gone.replay', 'file://elsewhere/gone.replay'])(
    'that is not at %s gets a message',
    async (name) => {
      const { host } = await desktop.open({ args: [name] });
      expect((await host.start()).notices).toEqual([
        { text: expect.stringMatching(/No replay.*gone\.replay/) },
      ]);
    },
  );
});

it('an exported save on the command line is offered for import', async () => {
  const game = await desktop.open({ args: [desktop.write('ada.pdsave', 'text')] });
  expect(await startAndHear(game, 'save-opened')).toEqual([{ name: 'ada.pdsave', text: 'text' }]);
});

describe('a second launch', () => {
  it('raises the first window, hands it the level, and touches no file', async () => {
    const running = await desktop.open();
    const opened = await startAndHear(running, 'level-opened');
    Object.assign(running.window.state, { minimized: true, focused: false });
    const folder = desktop.path('elsewhere');
    desktop.write('elsewhere/.keep', '');
    const second = await desktop.open({ running, folder, args: ['--level', 'training'] });
    expect(second.system).toMatchObject({ windows: [], exitCode: 0 });
    expect(existsSync(second.data)).toBe(false);
    expect(running.window.state).toMatchObject({ minimized: false, focused: true });
    expect(opened).toMatchObject([{ id: 'training' }]);
  });

  it('waits while the first is still asking about its sandbox', async () => {
    desktop.write('program/AppRun', '');
    const running = await desktop.open({ args: ['--no-sandbox'], answer: 'later' });
    await desktop.open({ running, args: [writeRun()] });
    running.system.openBoxes[0].press('Play without the sandbox');
    await new Promise(setImmediate);
    expect(await startAndHear(running, 'replay-opened')).toEqual([run]);
  });
});

it('a launch after quitting finds the settings, the slot, its ghosts and the levels as they were left', async () => {
  const first = await desktop.open();
  const { settings } = await first.host.start();
  await first.host.saveSettings({ ...settings, audio: { ...settings.audio, music: 0.1 } });
  await first.host.slots({ type: 'use', slot: 2 });
  await first.host.changeProgress([{ type: 'opening-seen' }]);
  await first.host.saveGhost('foundry-1', 'ghost');
  const { id } = await first.host.saveMap('Mine', starter, null);
  const edited = starter.replace('1115', '99');
  desktop.write('data/levels/starter.tmx', edited);
  await first.host.quit();

  const { host } = await desktop.open({ running: first });
  expect(await host.start()).toMatchObject({
    settings: { audio: { music: 0.1 } },
    progress: { openingSeen: true },
    notices: [],
  });
  expect(desktop.read('data/slot-2/progress.json')).toContain('"openingSeen": true');
  expect(await host.loadGhost('foundry-1')).toBe('ghost');
  expect((await host.listCustomLevels()).map(({ id }) => id)).toEqual([id, 'custom:starter.tmx']);
  expect(desktop.read('data/levels/starter.tmx')).toBe(edited);
});
