import { beforeEach, describe, expect, it, vi } from 'vitest';
import { useDesktop } from './desktop';

const desktop = useDesktop();
const play = 'Play without the sandbox';
const unsandboxed = (options = {}) => desktop.open({ args: ['--no-sandbox'], ...options });

it('--no-sandbox outside an AppImage is the player’s own choice, and is not questioned', async () => {
  const { system, window } = await unsandboxed();
  expect(system.messageBoxes).toEqual([]);
  expect(window).toBeDefined();
});

describe('an AppImage', () => {
  beforeEach(() => void desktop.write('program/AppRun', ''));

  it('that has its sandbox asks nothing', async () => {
    const { system, window } = await desktop.open();
    expect(system.messageBoxes).toEqual([]);
    expect(window).toBeDefined();
  });

  it.each([undefined, { button: 'Quit' }, { button: 'Quit', ticked: true }])(
    'without it opens no page after the answer %o, and asks again next time',
    async (answer) => {
      for (const { system } of [await unsandboxed({ answer }), await unsandboxed({ answer })]) {
        expect(system).toMatchObject({ windows: [], exitCode: 0 });
        const [{ buttons, defaultId }] = system.messageBoxes;
        expect(buttons[defaultId]).toBe('Quit');
      }
    },
  );

  it('without it plays if the player chooses to, and asks until told not to', async () => {
    const launches = [
      await unsandboxed({ answer: { button: play } }),
      await unsandboxed({ answer: { button: play, ticked: true } }),
      await unsandboxed(),
    ];
    expect(launches.map(({ system }) => system.messageBoxes.length)).toEqual([1, 1, 0]);
    expect(launches.map(({ system }) => system.windows.length)).toEqual([1, 1, 1]);
  });

  it('takes ELECTRON_DISABLE_SANDBOX, which its launcher never sets, as the choice', async () => {
    vi.stubEnv('ELECTRON_DISABLE_SANDBOX', '1');
    const { system, window } = await unsandboxed();
    expect(system.messageBoxes).toEqual([]);
    expect(window).toBeDefined();
  });

  it('without it fails a smoke test, where there is nobody to ask', async () => {
    const { system } = await desktop.open({ args: ['--no-sandbox', '--smoke-test'] });
    expect(system).toMatchObject({ windows: [], messageBoxes: [], errorBoxes: [], exitCode: 1 });
  });
});
