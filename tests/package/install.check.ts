import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { contentSecurityPolicy } from '#shared/content-security-policy';
import { temporaryFolder } from '#support/temporary-folder';

const scratch = temporaryFolder();
const clone = join(scratch.path, 'clone');
afterAll(scratch.remove);

// As in a new terminal: without this checkout's programs, or what `npm run` and Vitest have set.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV|VITEST|GIT_)/.test(name)),
  ),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':'),
};

function run(folder: string, program: string, ...args: string[]) {
  return execFileSync(program, args, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' });
}

/** Starts a command that serves the game, checks what it serves, and returns what it said. */
async function expectToServe(folder: string, program: string, args: string[], more = {}) {
  const server = spawn(program, args, { cwd: folder, env: { ...env, ...more }, detached: true });
  onTestFinished(() => void (server.exitCode === null && process.kill(-server.pid)));
  let said = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (said += text));
  const address = /Pushdown is at (http:\/\/127\.0\.0\.1:\d+\/)/;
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

it('`npm start` in a fresh clone installs, builds and, refused the runtime, says so and serves the game', async () => {
  const requests = [];
  const mirror = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void mirror.close());
  await once(mirror, 'listening');
  const said = await expectToServe(clone, 'npm', ['start'], {
    ELECTRON_MIRROR: `http://127.0.0.1:${mirror.address().port}/`,
    electron_config_cache: join(scratch.path, 'empty-cache'),
  });
  expect(requests).not.toEqual([]);
  expect(said).toContain("Electron's runtime could not be downloaded");
  expect(said).not.toMatch(/^\s+at /m);
});

it('given a runtime, it starts that with its arguments, and serves the game only if that cannot open', async () => {
  const electron = join(clone, 'node_modules/electron');
  const placeholder = (script: string) =>
    writeFileSync(join(electron, 'dist/placeholder'), `#!/bin/sh\n${script}`, { mode: 0o755 });
  mkdirSync(join(electron, 'dist'), { recursive: true });
  writeFileSync(join(electron, 'path.txt'), 'placeholder');
  // Without the build, which has just been done.
  const start = ['start', '--silent', '--ignore-scripts', '--', '--level', 'training'];
  placeholder('echo "$@"');
  expect(run(clone, 'npm', ...start)).toBe(`${clone} --level training\n`);
  placeholder('exit 1');
  expect(await expectToServe(clone, 'npm', start)).toMatch(/Electron could not open.*\/\?level=training /s);
});

it("installed from `npm pack`'s tarball, the command runs a replay and serves the game", async () => {
  run(clone, 'npm', 'pack', '--pack-destination', scratch.path);
  const tarball = readdirSync(scratch.path).find((name) => name.endsWith('.tgz'));
  await expectToWorkOnceInstalled('from-tarball', join(scratch.path, tarball));
});

it('installed from a git URL, the command runs a replay and serves the game', async () => {
  await expectToWorkOnceInstalled('from-git', `git+${pathToFileURL(clone)}`);
});
