import { existsSync, readdirSync, utimesSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { emitCancellable } from '#support/stand-in/window';
import { useDesktop } from './desktop';

const desktop = useDesktop();
const turn = () => new Promise(setImmediate);
const agreeing = { answer: { button: 'Change and quit' } };

async function pressShortcut({ contents }, more = {}) {
  const keys = { type: 'keyDown', key: 'G', code: 'KeyG', control: true, shift: true, ...more };
  const reachesPage = emitCancellable(contents, 'before-input-event', {}, keys);
  await turn();
  return reachesPage;
}

function lose({ app }, type: string, reason = 'crashed') {
  app.emit('child-process-gone', {}, { type, reason, exitCode: 139 });
  return turn();
}

describe('safe graphics', () => {
  it('by the option has software WebGL, for that launch alone', async () => {
    const { system, app } = await desktop.open({ args: ['--safe-graphics'] });
    expect(system).toMatchObject({ usesGpu: false, switches: ['enable-unsafe-swiftshader'] });
    app.quit();
    expect((await desktop.open()).system.usesGpu).toBe(true);
  });

  it('by the keys needs no page, lasts with a reminder, and is turned off the same way', async () => {
    const black = await desktop.open(agreeing);
    expect(await pressShortcut(black)).toBe(false);
    expect(black.system.exitCode).toBe(0);

    const safe = await desktop.open(agreeing);
    expect(safe.system.usesGpu).toBe(false);
    expect((await safe.host.start()).notices).toEqual([{ text: expect.stringContaining('Ctrl+Shift+G') }]);
    await pressShortcut(safe, { key: 'П' });
    expect(safe.system.messageBoxes).toMatchObject([{ message: 'Stop using safe graphics?' }]);

    const { system, host } = await desktop.open();
    expect([system.usesGpu, (await host.start()).notices]).toEqual([true, []]);
  });

  it('asks once at a time, changes nothing when cancelled, and leaves other keys to the game', async () => {
    const game = await desktop.open({ answer: 'later' });
    expect(await pressShortcut(game, { control: false })).toBe(true);
    await pressShortcut(game);
    await pressShortcut(game, { isAutoRepeat: true });
    expect(game.system.openBoxes).toHaveLength(1);
    game.system.openBoxes[0].press('Cancel');
    await turn();
    expect([game.system.exitCode, existsSync(desktop.path('data/safe-graphics.txt'))]).toEqual([
      undefined,
      false,
    ]);
  });

  it('is offered when the GPU fails a second time, and not again', async () => {
    const game = await desktop.open();
    const offers = [];
    for (const [type, reason] of [['Utility'], ['GPU', 'clean-exit'], ['GPU'], ['GPU'], ['GPU']]) {
      await lose(game, type, reason);
      offers.push(game.system.messageBoxes.length);
    }
    expect(offers).toEqual([0, 0, 0, 1, 1]);
    expect(desktop.read('data/logs/pushdown.log')).toContain(
      'The GPU process is gone: crashed, exit code 139.',
    );
  });

  it('is offered when a second launch asks for it', async () => {
    const running = await desktop.open();
    await desktop.open({ running, args: ['--safe-graphics'] });
    expect(running.system.messageBoxes).toMatchObject([{ message: 'Always use safe graphics?' }]);
  });

  it('says so, and plays on, if the choice cannot be saved', async () => {
    desktop.write('data', 'a file where the folder should be');
    const game = await desktop.open(agreeing);
    await pressShortcut(game);
    expect(game.system).toMatchObject({ exitCode: undefined, errorBoxes: [expect.stringContaining('data')] });
  });
});

describe('the log folder', () => {
  it('describes the GPU as it last was, even when there is none', async () => {
    const { system } = await desktop.open();
    const described = () => turn().then(() => JSON.parse(desktop.read('data/logs/gpu.json')));
    const gpu = { gpuDevice: [{ vendorId: 4098 }] };
    system.startGpu({ webgl2: 'enabled' }, gpu);
    expect(await described()).toEqual({ features: { webgl2: 'enabled' }, gpu });
    system.startGpu({ webgl2: 'disabled_off' });
    expect(await described()).toEqual({
      features: { webgl2: 'disabled_off' },
      gpu: 'GPU access not allowed',
    });
  });

  it('takes the crash dumps, which are never uploaded, and keeps the newest five', async () => {
    for (const [age, name] of [...'dagbfce'].entries()) {
      const time = 1_000_000 - age;
      utimesSync(desktop.write(`data/logs/crashes/pending/${name}.dmp`, ''), time, time);
      desktop.write(`data/logs/crashes/pending/${name}.meta`, '');
    }
    const { system } = await desktop.open();
    expect(system.crashReporter).toEqual({ folder: desktop.path('data/logs/crashes'), uploads: false });
    expect(readdirSync(desktop.path('data/logs/crashes/pending')).sort()).toEqual(
      [...'abdfg'].flatMap((name) => [`${name}.dmp`, `${name}.meta`]),
    );
  });
});
