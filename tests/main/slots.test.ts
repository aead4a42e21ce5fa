import { existsSync, readdirSync, truncateSync } from 'node:fs';
import { expect, it } from 'vitest';
import { useDesktop } from './desktop';

const desktop = useDesktop();

async function playAndExport() {
  const game = await desktop.open();
  const { host, system } = game;
  await host.start();
  await host.changeProgress([{ type: 'finish', level: 'foundry-1' }]);
  await host.saveGhost('best', 'a ghost');
  system.chosenFile = desktop.path('mine.pdsave');
  expect(await host.exportSlot(1)).toBe('mine.pdsave');
  const [, { revision }] = (await host.slots({ type: 'list' })).slots;
  return { ...game, request: { type: 'import', slot: 2, revision, text: desktop.read('mine.pdsave') } };
}

it('a save that Notepad has saved again can be picked or dropped, and is in use after a relaunch', async () => {
  const { host, page, app, request } = await playAndExport();
  const path = desktop.write('mine.pdsave', `\uFEFF${request.text.replaceAll('\n', '\r\n')}`);
  const [picked, dropped] = [await host.openSave(), page.heard('save-opened')];
  page.drop(path);
  await expect.poll(() => dropped).toEqual([picked]);
  await host.slots({ ...request, text: picked.text });
  await host.slots({ type: 'use', slot: 2 });
  app.quit();
  const next = (await desktop.open()).host;
  expect(await next.start()).toMatchObject({
    slots: { inUse: 2 },
    progress: { levels: { 'foundry-1': { finished: true } } },
  });
  expect(await next.loadGhost('best')).toBe('a ghost');
});

it('a file that is huge, binary or gone says so', async () => {
  const { host, system } = await desktop.open();
  truncateSync(desktop.write('huge.pdsave', ''), 33 * 2 ** 20);
  desktop.write('cat.png', Buffer.from([0x89, 0x50, 0xff]));
  const reasons = {
    'huge.pdsave': 'over 32 MB',
    'cat.png': 'not a Pushdown save',
    gone: 'could not be read',
  };
  for (const [name, reason] of Object.entries(reasons)) {
    system.chosenFile = desktop.path(name);
    expect(await host.openSave()).toEqual({ name, failure: expect.stringContaining(reason) });
  }
});

it('an import whose last write fails takes its ghosts away again', async () => {
  const { host, request } = await playAndExport();
  // A folder stands where the progress would first be written.
  const blocker = `progress.json.tmp-${process.pid}`;
  desktop.write(`data/slot-2/${blocker}/file`, '');
  expect((await host.slots(request)).failure).toContain('It is as it was');
  expect(readdirSync(desktop.path('data/slot-2'))).toEqual([blocker]);
});

it('an export that cannot be written says so', async () => {
  const { host, page, system } = await playAndExport();
  const notices = page.heard('notice');
  system.chosenFile = desktop.path('mine.pdsave/within a file');
  expect(await host.exportSlot(1)).toBeNull();
  expect(notices).toEqual([{ text: expect.stringContaining('not exported') }]);
});

it('main checks a request and its file for itself', async () => {
  const { host, contents, request } = await playAndExport();
  const wrong = [
    { slot: 4 },
    { slot: '../2' },
    { revision: undefined },
    { text: 7 },
    { folder: 'elsewhere' },
  ];
  for (const change of wrong) {
    await expect(contents.invoke('call:slots', [{ ...request, ...change }])).rejects.toThrow(
      'wrong arguments',
    );
  }
  await expect(contents.invoke('call:exportSlot', [0])).rejects.toThrow('wrong arguments');
  const text = request.text.replace('"file": "', '"file": "../../');
  expect((await host.slots({ ...request, text })).failure).toContain('damaged');
  expect(existsSync(desktop.path('data/slot-2'))).toBe(false);
});
