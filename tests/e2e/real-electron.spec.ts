import { spawnSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { installedRuntime } from '../../scripts/runtime';

const runtime = installedRuntime();

test('in real Electron, the smoke test passes', () => {
  test.skip(!runtime, "Electron's runtime is not installed: `npm run install-runtime` fetches it.");
  test.skip(
    process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY,
    'There is no display.',
  );
  const options = { encoding: 'utf8', timeout: 120_000 } as const;
  expect(spawnSync('npm run -s build', { ...options, shell: true })).toMatchObject({ status: 0 });
  const { status, stdout, stderr } = spawnSync(runtime, ['.', '--smoke-test'], options);
  expect(status, stdout + stderr).toBe(0);
});
