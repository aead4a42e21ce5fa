import { execFile, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { strToU8, zipSync } from 'fflate';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { contentSecurityPolicy } from '#host/content-security-policy';
import { localServer } from '#support/local-server';
import { temporaryFolder } from '#support/temporary-folder';
import { env, run } from './terminal';

const scratch = temporaryFolder();
const clone = join(scratch.path, 'clone');
afterAll(scratch.remove);

const address = /Pushdown is at (http:\/\/127\.0\.0\.1:(\d+)\/)/;

/** Runs a command in the clone to its end, while the test's own servers go on answering. */
async function finish(program: string, args: string[], more = {}) {
  return (await promisify(execFile)(program, args, { cwd: clone, env: { ...env, ...more } })).stdout;
}

/** Starts a command that serves the game, checks what it serves, and returns what it said. */
async function expectToServe(folder: string, program: string, args: string[], more = {}) {
  const server = spawn(program, args, { cwd: folder, env: { ...env, ...more }, detached: true });
  onTestFinished(() => void (server.exitCode === null && process.kill(-server.pid)));
  let said = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (said += text));
  await expect.poll(() => address.test(said) || server.exitCode !== null, { timeout: 240_000 }).toBe(true);
  expect(said).toMatch(address);
  const [, url] = address.exec(said);
  const page = await fetch(url);
  expect(page.headers.get('content-security-policy')).toBe(contentSecurityPolicy);
  const [, script] = /<script type="module"[^>]* src="([^"]+)"/.exec(await page.text());
  expect(await (await fetch(new URL(script, url))).text()).toContain('webgl2');
  return said;
}

async function expectToWorkOnceInstalled(name: string, source: string) {
  const prefix = join(scratch.path, name);
  run(
    scratch.path,
    'npm',
    'install',
    '--global',
    '--prefix',
    prefix,
    '--prefer-offline',
    '--no-audit',
    source,
  );
  const pushdown = join(prefix, 'bin/pushdown');
  writeFileSync(join(scratch.path, 'walk.replay'), 'pushdown-replay 1\nlevel: training\n30 right\n');
  expect(JSON.parse(run(scratch.path, pushdown, 'replay', 'walk.replay'))).toMatchObject({
    outcome: 'unfinished',
    ticks: 30,
  });
  expect(existsSync(join(prefix, 'lib/node_modules/pushdown/out/state/index.d.ts'))).toBe(true);
  await expectToServe(scratch.path, pushdown, ['web', '--port', '0']);
}

beforeAll(() => {
  // The files as they are now, committed or not.
  const names = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const name of names.filter(existsSync)) cpSync(name, join(clone, name));
  run(clone, 'git', 'init');
  run(clone, 'git', 'add', '.');
  run(
    clone,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '--no-gpg-sign',
    '-m',
    'Copy',
  );
});

/** Points the download at a local server, past any proxy and cache that this computer has. */
async function mirror(handler) {
  const { url } = await localServer(handler);
  return { ELECTRON_MIRROR: url, no_proxy: '127.0.0.1', electron_config_cache: join(scratch.path, 'cache') };
}

/** Without the build, which the first test does. */
const startAgain = ['start', '--silent', '--ignore-scripts', '--'];

it('`npm start` in a fresh clone installs, builds and, refused the runtime, says why and serves the game', async () => {
  const refusing = await mirror((_, response) => response.writeHead(404).end());
  const said = await expectToServe(clone, 'npm', ['start', '--', '--port', '0'], refusing);
  expect(said).toMatch(/Electron's runtime could not be downloaded.*404/);
  expect(said).not.toMatch(/^\s+at /m);

  const [, url, port] = address.exec(said);
  const second = await finish('npm', [...startAgain, '--port', port], refusing);
  expect(second).toContain(`Pushdown is at ${url} (it was already being served)`);

  const withMap = await finish('npm', [...startAgain, '--port', port, '--level', 'mine.tmx'], refusing);
  expect(withMap).toMatch(/To play .*mine\.tmx there, drop it on the page\./);
  expect(withMap).toContain(`Pushdown is at ${url} (`);
});

it('it downloads a runtime and starts that with its arguments, and serves the game only if that cannot open', async () => {
  const { version } = JSON.parse(readFileSync('node_modules/electron/package.json', 'utf8'));
  const script = strToU8('#!/bin/sh\necho "$@"\nexit $PLACEHOLDER_STATUS');
  const zip = zipSync({ electron: [script, { os: 3, attrs: 0o100755 << 16 }] });
  const name = `electron-v${version}-${process.platform}-${process.arch}.zip`;
  const checksums = `${createHash('sha256').update(zip).digest('hex')} *${name}`;
  const downloads = [];
  const serving = await mirror(({ url }, response) => {
    if (!url.endsWith('.zip')) return response.end(checksums);
    downloads.push(url);
    response.end(zip);
  });
  const more = { ...serving, electron_use_remote_checksums: '1', PLACEHOLDER_STATUS: '0' };

  const args = [...startAgain, '--level', 'training'];
  expect(await finish('npm', args, more)).toBe(
    `Downloading Electron's runtime...\n${clone} --level training\n`,
  );
  expect(
    await expectToServe(clone, 'npm', [...args, '--port', '0'], { ...more, PLACEHOLDER_STATUS: '1' }),
  ).toMatch(/Electron could not open here \(exit code 1\).*\/\?level=training /s);
  expect(downloads).toHaveLength(1);
});

it("installed from `npm pack`'s tarball, the command runs a replay and serves the game", async () => {
  run(clone, 'npm', 'pack', '--pack-destination', scratch.path);
  const tarball = readdirSync(scratch.path).find((name) => name.endsWith('.tgz'));
  await expectToWorkOnceInstalled('from-tarball', join(scratch.path, tarball));
});

it('installed from a git URL, the command runs a replay and serves the game', async () => {
  await expectToWorkOnceInstalled('from-git', `git+${pathToFileURL(clone)}`);
});
