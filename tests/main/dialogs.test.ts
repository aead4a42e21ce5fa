import { readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { useDesktop } from './desktop';

const desktop = useDesktop();

async function openAndListen() {
  const game = await desktop.open();
  await game.host.start();
  await game.host.changeProgress([{ type: 'opening-seen' }]);
  return { ...game, notices: game.page.heard('notice') };
}

describe.each([
  ['replay', /^training-[\d-]+\.replay$/, (host) => host.saveReplay('training', 'text')],
  ['tmx', /^my-level\.tmx$/, (host) => host.exportMap('My: level?', 'text')],
  ['pdsave', /^[\w-]+\.pdsave$/, (host) => host.exportSlot(1)],
])('the dialog that saves a .%s', (ending, suggestion, save) => {
  it('suggests a name in Documents and asks before replacing, and cancelling it writes and says nothing', async () => {
    const { host, system, notices } = await openAndListen();
    const before = readdirSync(desktop.path(''));
    expect(await save(host)).toBeNull();
    const [{ defaultPath, filters, properties }] = system.fileDialogs;
    expect([dirname(defaultPath), basename(defaultPath)]).toEqual([
      desktop.path(''),
      expect.stringMatching(suggestion),
    ]);
    expect(filters).toMatchObject([{ extensions: [ending] }]);
    expect(properties).toContain('showOverwriteConfirmation');
    expect([readdirSync(desktop.path('')), notices]).toEqual([before, []]);
  });

  it('replaces the file that is chosen, and gives a message where it cannot write', async () => {
    const { host, system, notices } = await openAndListen();
    system.chosenFile = desktop.write(`old.${ending}`, 'what was there');
    expect(await save(host)).toBe(`old.${ending}`);
    expect(desktop.read(`old.${ending}`)).not.toContain('what was there');
    system.chosenFile += `/inside.${ending}`;
    expect(await save(host)).toBeNull();
    expect(notices).toEqual([{ text: expect.stringMatching(/was not (saved|exported)/) }]);
  });
});

it.each([
  ['replay', (host) => host.openReplay()],
  ['pdsave', (host) => host.openSave()],
])('the dialog that opens a .%s lists those alone, and may be cancelled', async (ending, open) => {
  const { host, system, notices } = await openAndListen();
  expect([await open(host), notices]).toEqual([null, []]);
  system.chosenFile = desktop.write(`sent.${ending}`, '\uFEFFtext');
  expect(await open(host)).toEqual({ name: `sent.${ending}`, text: 'text' });
  expect(system.fileDialogs[0]).toMatchObject({
    filters: [{ extensions: [ending] }],
    properties: ['openFile'],
  });
});
