import { existsSync, mkdirSync, readdirSync, rmdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { formatCode } from '#editing/level-code';
import { openDraft } from '#host/open-draft';
import { emitCancellable } from '#support/stand-in/window';
import { open, starter } from '../shared/editing/maps';
import { useDesktop } from './desktop';

const desktop = useDesktop();
const maps = (folder = '') =>
  readdirSync(desktop.path(`data/levels/${folder}`)).filter((name) => name.includes('.tm'));

async function edit(host, request) {
  const opened = await openDraft(request, host, host);
  if ('problems' in opened) throw new Error(opened.problems.join());
  const setSeed = (value) => {
    opened.draft.apply({ kind: 'setMapProperty', name: 'seed', value });
    return opened.saver.flush();
  };
  return { ...opened, setSeed };
}

it('saves a new level in the levels folder, beside the kit, and goes on saving to the same file', async () => {
  const { host } = await desktop.open();
  const { saver, setSeed } = await edit(host, { edit: null });
  await setSeed('7');
  await setSeed('8');
  await saver.close();
  expect(maps()).toEqual(['new-level.tmx', 'starter.tmx']);
  expect(await host.readCustomLevel(saver.id)).toMatchObject({ level: { seed: 8 } });
});

it.each(['the next change', 'leaving'])(
  'keeps both versions of a map that Tiled has saved, at %s',
  async (when) => {
    desktop.write('data/levels/pack/mine.tmx', `\uFEFF${starter}`);
    const { saver, setSeed, notice } = await edit((await desktop.open()).host, {
      edit: 'custom:pack/mine.tmx',
    });
    await setSeed('7');
    expect([notice, maps('pack')]).toEqual([undefined, ['mine.tmx']]);
    const fromTiled = starter.replace('1115', '99');
    desktop.write('data/levels/pack/mine.tmx', fromTiled);
    await (when === 'leaving' ? saver.close() : setSeed('8'));
    expect(desktop.read('data/levels/pack/mine.tmx')).toBe(fromTiled);
    expect(desktop.read('data/levels/pack/my-first-level.tmx')).toMatch(/"seed" type="int" value="[78]"/);
    expect(saver.status.text).toBe('Saved as my-first-level.tmx, since mine.tmx was changed elsewhere');
  },
);

it('works on a copy of a map that holds what only Tiled keeps, and says so', async () => {
  const text = starter.replace('</map>', '<imagelayer name="Sketch"/></map>');
  desktop.write('data/levels/mine.tmx', text);
  const { notice, setSeed } = await edit((await desktop.open()).host, { edit: 'custom:mine.tmx' });
  await setSeed('7');
  expect(notice).toMatch(/editing a copy.*image layers/);
  expect(desktop.read('data/levels/mine.tmx')).toBe(text);
  expect(maps()).toEqual(['mine.tmx', 'my-first-level-copy.tmx']);
});

it('leaves the old map whole when a save fails, and says so', async () => {
  desktop.write('data/levels/mine.tmx', starter);
  const { saver, setSeed } = await edit((await desktop.open()).host, { edit: 'custom:mine.tmx' });
  mkdirSync(desktop.path(`data/levels/mine.tmx.tmp-${process.pid}`));
  expect(await setSeed('7')).toBe(false);
  expect(saver.status.text).toMatch(/^Not saved: The levels folder cannot be written to/);
  expect(desktop.read('data/levels/mine.tmx')).toBe(starter);
  rmdirSync(desktop.path(`data/levels/mine.tmx.tmp-${process.pid}`));
  expect(await saver.close()).toBe(true);
});

it('writes and deletes nothing outside the levels folder, whatever the page names', async () => {
  desktop.write('data/levels/inside.tmx', starter);
  const { host, page } = await desktop.open();
  const { stored } = await host.openMap('custom:inside.tmx');
  const opened = page.heard('level-opened');
  page.drop(desktop.write('data/outside.tmx', starter));
  for (const id of ['custom:../outside.tmx', opened[0].id]) {
    await host.saveMap('../../CON', 'new', { id, revision: stored.revision });
    await host.deleteLevel(id);
  }
  expect(desktop.read('data/outside.tmx')).toBe(starter);
  expect(maps()).toEqual(['con-level-2.tmx', 'con-level.tmx', 'inside.tmx']);
  expect((await host.listCustomLevels()).map(({ name }) => name)).not.toContain('outside.tmx');
});

it('moves a deleted level to the trash', async () => {
  const path = desktop.write('data/levels/mine.tmx', starter);
  const { host, system } = await desktop.open();
  await host.deleteLevel('custom:mine.tmx');
  expect([system.trashed, existsSync(path)]).toEqual([[path], false]);
});

it('gives the page the clipboard only when it holds a code, and keeps a level that is pasted twice once', async () => {
  const { host, system } = await desktop.open();
  system.clipboard = 'a private note';
  expect(await host.pasteCode()).toBe('');
  await host.copyText(formatCode(open(starter).map));
  for (const _ of [1, 2]) {
    expect(await host.addLevelFromCode(await host.pasteCode())).toMatchObject({
      id: 'custom:my-first-level.tmx',
    });
  }
});

it('saves a file where the player chooses', async () => {
  const { host, system } = await desktop.open();
  expect(await host.exportMap('Mine', starter)).toBeNull();
  system.chosenFile = desktop.path('gift.tmx');
  expect(await host.exportMap('Mine', starter)).toBe('gift.tmx');
  expect(desktop.read('gift.tmx')).toBe(starter);
});

it.each([
  ['Go back', false],
  ['Close and lose the changes', true],
])('asks before closing on work that is not saved: %s', async (button, closes) => {
  const { contents } = await desktop.open({ answer: { button } });
  expect(!emitCancellable(contents, 'will-prevent-unload')).toBe(closes);
});
