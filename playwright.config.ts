import { defineConfig } from '@playwright/test';
import { shellOptions } from './tests/support/chromium';

const port = Number(process.env.PUSHDOWN_PORT ?? 4317);
const out = process.env.PUSHDOWN_OUT;
const built = out ? `--outDir "${out}/renderer"` : '';

export default defineConfig({
  testDir: 'tests/e2e',
  outputDir: out ? `${out}/test-results` : 'test-results',
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only on its second try is still listed, as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1280, height: 720 },
    screenshot: 'only-on-failure',
    launchOptions: shellOptions,
  },
  webServer: {
    command: `npx vite build --logLevel warn ${built} && npx vite preview --host 127.0.0.1 --port ${port} --strictPort ${built}`,
    port,
    timeout: 120_000,
  },
});
