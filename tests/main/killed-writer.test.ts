import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { build } from 'vite';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { folderStore } from '#main/files/folder-store';
import { Saves } from '#saves/saves';
import { temporaryFolder } from '#support/temporary-folder';

const scratch = temporaryFolder();
const writer = join(scratch.path, 'writer.cjs');

// Bundled, it starts in a few hundredths of a second.
beforeAll(() =>
  build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: join(import.meta.dirname, 'endless-writer.ts'),
      outDir: scratch.path,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'writer.cjs' } },
    },
  }),
);
afterAll(scratch.remove);

function load(folder: string) {
  const notices = [];
  const { settings, progress } = new Saves(folderStore(folder), (text) => notices.push(text));
  return {
    notices,
    master: settings.value.audio.master,
    count: progress.value.levels.counted?.checkpoint?.ticks,
  };
}

async function killRepeatedly(folder: string, delays: number[]) {
  for (const delay of delays) {
    const child = spawn(process.execPath, [writer, folder], { stdio: ['ignore', 'pipe', 'inherit'] });
    const [saved] = await once(child.stdout, 'data');
    await sleep(delay);
    child.kill('SIGKILL');
    await once(child, 'exit');
    const { count, ...loaded } = load(folder);
    expect(loaded).toEqual({ notices: [], master: 0.25 });
    expect(count).toBeGreaterThanOrEqual(Number(saved));
  }
}

it('a writer killed at 200 random moments always leaves settings and progress that load', async () => {
  const folders = ['a', 'b', 'c', 'd'].map((name) => join(scratch.path, name));
  const delays = (seed) => fc.sample(fc.nat(12), { seed, numRuns: 50, unbiased: true });
  await Promise.all(folders.map((folder, seed) => killRepeatedly(folder, delays(seed))));
  // Half-written files beside the real ones show that kills did land in the middle of writing.
  expect(
    folders.flatMap((folder) => readdirSync(folder)).filter((name) => name.includes('.tmp-')),
  ).not.toEqual([]);
}, 240_000);

it.skipIf(process.platform === 'win32')(
  'a disk that fills up mid-write gives a message and leaves both copies as they were',
  async () => {
    const folder = join(scratch.path, 'full');
    await killRepeatedly(folder, [0]);
    const copies = () =>
      ['settings.json', 'settings.last-good.json'].map((name) => readFileSync(join(folder, name), 'utf8'));
    const before = copies();
    // The system cuts the settings short at 512 bytes, without an error, just as a full disk does.
    const limited = `ulimit -f 1; "${process.execPath}" "${writer}" "${folder}" once`;
    expect(String(spawnSync('sh', ['-c', limited]).stderr)).toContain('settings could not be saved (EFBIG');
    expect(copies()).toEqual(before);
    expect(load(folder)).toMatchObject({ notices: [], master: 0.25 });
  },
);
