import { existsSync, readdirSync, readFileSync, renameSync, rmSync, truncateSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { mapNameOf } from '#level/level-id';
import { defaultSettings } from '#saves/settings';
import { useDesktop } from './desktop';

const desktop = useDesktop();
const quiet = { ...defaultSettings, audio: { ...defaultSettings.audio, music: 0.1 } };
const starter = readFileSync('resources/levels/starter.tmx', 'utf8');
const soon = { timeout: 20_000 };

describe('saves', () => {
  it('put progress on the disk at once, and settings once they rest', async () => {
    const { host } = await desktop.open();
    await host.saveSettings(quiet);
    await host.changeProgress([{ type: 'opening-seen' }]);
    expect(JSON.parse(desktop.read('data/progress.json'))).toMatchObject({ version: 3, openingSeen: true });
    await expect.poll(() => desktop.read('data/settings.json'), soon).toContain('"music": 0.1');
  });

  it.each([
    ['the page quits', ({ host }) => host.quit()],
    ['the window is closed', ({ window }) => window.close()],
    ['Windows shuts down', ({ window }) => window.emit('session-end', {})],
  ])('lose no setting when %s', async (_, end) => {
    const game = await desktop.open();
    await game.host.saveSettings(quiet);
    await end(game);
    expect(JSON.parse(desktop.read('data/settings.json'))).toEqual({ version: 3, ...quiet });
    expect(existsSync(desktop.path('data/window.json'))).toBe(true);
  });

  it('load the last good copy after a power failure leaves zeros, and keep the damaged file', async () => {
    const first = await desktop.open();
    await first.host.changeProgress([{ type: 'opening-seen' }]);
    first.app.quit();
    desktop.write('data/progress.json', Buffer.alloc(90));
    const { progress, notices } = await (await desktop.open()).host.start();
    expect(progress.openingSeen).toBe(true);
    expect(notices).toEqual([{ text: expect.stringContaining('progress.damaged-1.json') }]);
    expect(desktop.read('data/progress.damaged-1.json')).toBe('\0'.repeat(90));
  });

  it('load a file as Notepad saves it', async () => {
    desktop.write(
      'data/settings.json',
      '\uFEFF{\r\n  "version": 2,\r\n  "audio": { "music": 0.1 }\r\n}\r\n\r\n',
    );
    expect(await (await desktop.open()).host.start()).toMatchObject({ settings: quiet, notices: [] });
  });

  it('that cannot be written give one message, and are written on quitting if they then can be', async () => {
    const { host, page, app } = await desktop.open();
    await host.start();
    const notices = page.heard('notice');
    rmSync(desktop.path('data'), { recursive: true });
    desktop.write('data', 'a file where the folder should be');
    await host.changeProgress([{ type: 'news-read' }]);
    await host.changeProgress([{ type: 'opening-seen' }]);
    expect(notices).toEqual([{ text: expect.stringMatching(/could not be saved.*play on/) }]);
    rmSync(desktop.path('data'));
    app.quit();
    expect(desktop.read('data/progress.json')).toContain('"openingSeen": true');
  });

  it('keep a ghost for each level, whatever its id, inside their folder', async () => {
    const ids = ['foundry-1', 'custom:地図.tmx', 'custom:迷路.tmx', '../../out', 'x'.repeat(2000)];
    const { host } = await desktop.open();
    for (const id of ids) await host.saveGhost(id, `ghost of ${id}`);
    for (const id of ids) expect(await host.loadGhost(id)).toBe(`ghost of ${id}`);
    expect(await host.loadGhost('foundry-2')).toBeNull();
    expect(readdirSync(desktop.path('data/ghosts'))).toHaveLength(ids.length);
  });
});

describe('custom levels', () => {
  it('start as a folder with the kit, whose one map plays', async () => {
    const { host, system } = await desktop.open();
    await host.openLevelsFolder();
    expect(readdirSync(system.openedPaths[0])).toEqual(
      expect.arrayContaining(['pushdown.tsj', 'pushdown.png', 'templates']),
    );
    expect(await host.listCustomLevels()).toEqual([{ id: 'custom:starter.tmx', name: 'starter.tmx' }]);
    expect(await host.readCustomLevel('custom:starter.tmx')).toMatchObject({
      level: { id: 'custom:starter.tmx', cells: expect.any(Uint8Array) },
    });
  });

  it("gain the templates that an earlier release's kit lacks, and keep any that was edited", async () => {
    desktop.write('data/levels/templates/door.tx', 'mine');
    const { host } = await desktop.open();
    await host.openLevelsFolder();
    expect(desktop.read('data/levels/templates/door.tx')).toBe('mine');
    expect(desktop.read('data/levels/templates/crate.tx')).toContain('type="crate"');
    expect(await host.listCustomLevels()).toEqual([]);
  });

  it('are listed in natural order from folders within, and a broken one gives its problems', async () => {
    for (const name of ['10.tmx', '2.TMX', 'pack/1.tmj', '._2.tmx', 'notes.txt'])
      desktop.write(`data/levels/${name}`, 'no');
    const { host } = await desktop.open();
    expect((await host.listCustomLevels()).map(({ name }) => name)).toEqual([
      '2.TMX',
      '10.tmx',
      'pack/1.tmj',
    ]);
    expect(await host.readCustomLevel('custom:10.tmx')).toEqual({ problems: [expect.any(String)] });
  });

  it('over the limit are refused unread', async () => {
    truncateSync(desktop.write('data/levels/huge.tmx', ''), 33 * 2 ** 20);
    const { host } = await desktop.open();
    expect(await host.readCustomLevel('custom:huge.tmx')).toEqual({
      problems: [expect.stringContaining('32 MB')],
    });
  });

  it('from elsewhere can be read only once the player has dropped them', async () => {
    const path = desktop.write('downloads/foundry-1.tmx', starter);
    const { host, page } = await desktop.open();
    for (const id of ['custom:../../downloads/foundry-1.tmx', `custom:${path}`]) {
      expect(await host.readCustomLevel(id)).toHaveProperty('problems');
    }
    const opened = page.heard('level-opened');
    page.drop(desktop.write('downloads/pushdown.png', ''), path);
    const { id, name } = opened[0];
    expect([name, mapNameOf(id)]).toEqual(['foundry-1.tmx', 'foundry-1.tmx']);
    expect(await host.readCustomLevel(id)).toMatchObject({ level: { id } });
  });

  it('are still reported on saving after their folder was deleted to get a fresh kit', async () => {
    const { host, page } = await desktop.open();
    const changes = page.heard('levels-changed');
    const saveAndSee = (name) => () =>
      changes.flat().includes(`custom:${name}`) || void desktop.write(`data/levels/${name}`, starter);
    await host.listCustomLevels();
    await expect.poll(saveAndSee('before.tmx'), { ...soon, interval: 250 }).toBe(true);
    rmSync(desktop.path('data/levels'), { recursive: true });
    await expect.poll(() => changes.flat(), soon).toContain('custom:starter.tmx');
    await host.listCustomLevels();
    await expect.poll(saveAndSee('after.tmx'), { ...soon, interval: 250 }).toBe(true);
  });

  it('can be named on the command line', async () => {
    const { host } = await desktop.open({ args: [desktop.write('mine.tmx', starter)] });
    expect(await host.readCustomLevel((await host.start()).level)).toHaveProperty('level');
  });

  it.each(['data/levels', 'elsewhere'])(
    'in %s are reported on each save of the map or its tileset',
    async (folder) => {
      const tileset = readFileSync('resources/levels/pushdown.tsj', 'utf8');
      const files = [
        [`${folder}/mine.tmx`, starter],
        [`${folder}/pushdown.tsj`, tileset],
      ];
      const [map] = files.map(([name, text]) => desktop.write(name, text));
      const { host, page } = await desktop.open({ args: [map] });
      const { level } = await host.start();
      await host.readCustomLevel(level);
      const changes = page.heard('levels-changed');
      for (const [name, text] of [...files, ...files]) {
        changes.length = 0;
        // As Tiled saves: beside the file, then over it. Repeated, since the watcher may still be starting.
        const saveAndSee = () =>
          changes[0] ?? renameSync(desktop.write(`${name}.new`, text), desktop.path(name));
        await expect.poll(saveAndSee, { ...soon, interval: 250 }).toEqual([level]);
      }
    },
  );
});

describe('replays', () => {
  it('are saved where the player chooses and opened again, and cancelling does neither', async () => {
    const { host, system } = await desktop.open();
    expect([await host.saveReplay('training', 'text'), await host.openReplay()]).toEqual([null, null]);
    system.chosenFile = desktop.path('best.replay');
    expect(await host.saveReplay('training', 'text')).toBe('best.replay');
    expect(await host.openReplay()).toEqual({ name: 'best.replay', text: 'text' });
  });

  it('open when dropped, while a huge one or another kind of file gets a message', async () => {
    const { host, page } = await desktop.open();
    await host.start();
    const [opened, notices] = [page.heard('replay-opened'), page.heard('notice')];
    page.drop(desktop.write('a.replay', '\uFEFFtext'));
    truncateSync(desktop.write('huge.replay', ''), 33 * 2 ** 20);
    page.drop(desktop.path('huge.replay'));
    page.drop(desktop.write('cat.png', ''));
    expect(opened).toEqual([{ name: 'a.replay', text: 'text' }]);
    await expect
      .poll(() =>
        notices
          .map(({ text }) => text)
          .sort()
          .join(),
      )
      .toMatch(/32 MB.*cat\.png is neither/);
  });

  it('are what opens when dropped together with their map', async () => {
    const { page } = await desktop.open();
    const [replays, levels] = [page.heard('replay-opened'), page.heard('level-opened')];
    page.drop(desktop.write('mine.tmx', starter), desktop.write('run.replay', 'text'));
    expect([replays, levels]).toEqual([[{ name: 'run.replay', text: 'text' }], []]);
  });

  it('bring along the maps that lie beside them, and nothing else', async () => {
    for (const name of ['mail/maps/mine.tmx', 'mail/notes.txt', 'other.tmx']) desktop.write(name, starter);
    const { host, page } = await desktop.open();
    expect(await host.readCustomLevel('custom:./maps/mine.tmx')).toHaveProperty('missing');
    page.drop(desktop.write('mail/run.replay', 'text'));
    expect(await host.readCustomLevel('custom:./maps/mine.tmx')).toHaveProperty('level');
    for (const id of ['custom:./notes.txt', 'custom:./../other.tmx', 'custom:maps/mine.tmx']) {
      expect(await host.readCustomLevel(id)).toHaveProperty('missing');
    }
  });

  it('of a crash lie beside the log, which has what the page said', async () => {
    const { host } = await desktop.open();
    await host.log('error', 'It broke.');
    const path = await host.saveCrashReplay('text');
    expect(path).toMatch(/logs.crash-[\d-]+\.replay$/);
    expect(readFileSync(path, 'utf8')).toBe('text');
    expect(desktop.read('data/logs/pushdown.log')).toMatch(/Pushdown 1\.2\.3[\s\S]*\[error\] It broke\./);
  });
});
