// Skipped where there is no runtime or no display. On GitHub, a skip fails the CI workflow.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { _electron, type ElectronApplication } from '@playwright/test';
import { expect, test, watchForErrors } from '#support/browser-test';
import { playSaveAndContinue } from '#support/desktop-sitting';
import { temporaryFolder } from '#support/temporary-folder';
import { TestClock } from '#support/test-clock';
import { passWelcome } from '#support/welcome';
import { installedRuntime } from '../../scripts/runtime';

const runtime = installedRuntime();
/** As on a build machine, which has neither a GPU nor a sound card. */
const args = ['.', '--use-angle=swiftshader', '--disable-audio-output'];
const options = { encoding: 'utf8', timeout: 120_000 } as const;

test.skip(!runtime, "Electron's runtime is not installed: `npm run install-runtime` fetches it.");
test.skip(
  process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY,
  'There is no display.',
);
test.describe.configure({ timeout: 300_000 });

test.beforeAll(() => {
  expect(spawnSync('npm run -s build', { ...options, shell: true })).toMatchObject({ status: 0 });
});

test('in real Electron, the smoke test passes', () => {
  const { status, stdout, stderr } = spawnSync(runtime, [...args, '--smoke-test'], options);
  expect(status, stdout + stderr).toBe(0);
});

test('in real Electron, a player plays, saves, launches again and continues', async ({ pageErrors }) => {
  const data = temporaryFolder();
  let running: ElectronApplication | undefined;

  async function launch() {
    const electron = await _electron.launch({
      executablePath: runtime,
      args: [...args, `--user-data-dir=${data.path}`],
      chromiumSandbox: true,
    });
    running = electron;
    const process = electron.process();
    // The test must never play on somebody's own saves.
    expect(await electron.evaluate(({ app }) => app.getPath('userData'))).toBe(data.path);
    const page = await electron.firstWindow();
    await page.waitForSelector('body[data-screen]', { state: 'attached' });
    // The page has loaded already, and these must come before its scripts.
    await watchForErrors(electron.context(), pageErrors);
    await passWelcome(page);
    const clock = await TestClock.install(page);
    await page.reload();
    const chooseFile = (path: string) =>
      electron.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      }, path);
    return { page, clock, chooseFile, exitCode: () => process.exitCode };
  }

  try {
    await playSaveAndContinue((name) => join(data.path, name), launch);
  } finally {
    await running?.close();
    data.remove();
  }
});
