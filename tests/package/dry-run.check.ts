// Packs the built game for each system around a placeholder runtime. This makes no installer and nothing that runs.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { extractAll } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { Arch, build, Platform } from 'electron-builder';
import { Data } from 'resedit';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { version } from '#package.json';
import { BarePage } from '#support/stand-in/bare-page';
import { launch } from '#support/stand-in/launch';
import { temporaryFolder } from '#support/temporary-folder';
import config from '../../electron-builder.config';
import { macSigning, windowsSigning } from '../../scripts/packaging/signing';
import { writePlaceholderRuntime } from './placeholder-runtime';

const scratch = temporaryFolder();
afterAll(scratch.remove);

const systems = [
  {
    name: 'linux',
    platform: Platform.LINUX,
    program: 'linux-unpacked/pushdown',
    resources: 'linux-unpacked/resources',
  },
  {
    name: 'win',
    platform: Platform.WINDOWS,
    program: 'win-unpacked/Pushdown.exe',
    resources: 'win-unpacked/resources',
  },
  {
    name: 'mac',
    platform: Platform.MAC,
    program: 'mac/Pushdown.app',
    resources: 'mac/Pushdown.app/Contents/Resources',
  },
] as const;

const packed = (path: string) => join(scratch.path, 'dist', path);

function filesIn(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.map((name) => join(folder, name)).filter((path) => statSync(path).isFile());
}

function pack({ name, platform }, target: string, options = {}, arch = Arch.x64) {
  const electronDist = writePlaceholderRuntime(name, join(scratch.path, `runtime-${name}`));
  return build({
    targets: platform.createTarget(target, arch),
    config: {
      // electron-builder changes the object that it is given.
      ...structuredClone({ ...config, beforePack: null }),
      beforePack: config.beforePack,
      electronDist,
      directories: { ...config.directories, output: packed('') },
      // There is nothing real to sign.
      mac: { ...config.mac, identity: null },
    },
    ...options,
  });
}

function expectToPass(program: string, ...args: string[]) {
  const { status, error, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8' });
  expect(status, `${error ?? stdout + stderr}`).toBe(0);
  return stdout + stderr;
}

describe.each(systems)('the app packed for $name', (system) => {
  const asar = packed(`${system.resources}/app.asar`);
  const app = join(scratch.path, `app-${system.name}`);

  beforeAll(async () => {
    await pack(system, 'dir');
    extractAll(asar, app);
  });

  it('is at most 8 MB, with no sources, libraries or command', () => {
    expect(statSync(asar).size).toBeLessThanOrEqual(8_000_000);
    const shipped =
      /^(package\.json|out\/(main|preload|renderer)\/.*|resources\/(icons|levels)\/.*)(?<!\.map)$/;
    expect(filesIn(app).filter((path) => !shipped.test(relative(app, path)))).toEqual([]);
  });

  it('starts from its asar alone against the stand-in, and finds all that it loads', async () => {
    const page = new BarePage();
    const { contents, window, app: running } = await launch(app, { folder: scratch.path, page });
    expect(JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'))).toMatchObject({
      main: 'out/main/index.js',
      type: 'module',
    });
    expect(existsSync(window.options.icon)).toBe(true);
    // The notices lie beside the asar, where people can read them, and the pseudo-language is only for tests.
    for (const path of filesIn('out/renderer').filter((path) => !/(notices\.txt|en-XA\.json)$/.test(path))) {
      const response = await contents.fetch(`pushdown://game/${relative('out/renderer', path)}`);
      expect(Buffer.from(await response.arrayBuffer()).equals(readFileSync(path)), path).toBe(true);
    }
    const [starter] = await page.host.listCustomLevels();
    expect(await page.host.readCustomLevel(starter.id)).toHaveProperty('level');
    running.quit();
    expect(existsSync(join(app, 'resources/levels/pushdown.png'))).toBe(true);
  });

  it('has its fuses set', async () => {
    const wire = await getCurrentFuseWire(packed(system.program));
    const on = Object.keys(FuseV1Options).filter((fuse) => wire[FuseV1Options[fuse]] === '1'.charCodeAt(0));
    expect(on).toEqual(['EnableEmbeddedAsarIntegrityValidation', 'OnlyLoadAppFromAsar']);
  });

  it("carries our licence and others' notices", () => {
    expect(readFileSync(packed(`${system.resources}/LICENSE.txt`), 'utf8')).toContain('MIT License');
    const notices = readFileSync(packed(`${system.resources}/third-party-notices.txt`), 'utf8');
    for (const name of [
      'three',
      'preact',
      'valibot',
      'stubborn-fs',
      '@fontsource/pixelify-sans',
      'galmuri',
      '@fontsource/fusion-pixel-12px-proportional-sc',
    ]) {
      expect(notices).toMatch(new RegExp(`^${name} [\\d.]+ \\(.+\\)\\n\\n.*\\w`, 'm'));
    }
  });
});

it('Windows and macOS get our icon, and the hash that asar integrity checks against', () => {
  const program = readFileSync(packed('win-unpacked/Pushdown.exe'));
  const { icons } = Data.IconFile.from(readFileSync('resources/icons/icon.ico'));
  expect(icons.map(({ data }) => program.includes(Buffer.from(data.bin)))).toEqual([
    true,
    true,
    true,
    true,
    true,
  ]);
  expect(program.includes('"alg":"SHA256"')).toBe(true);
  const contents = packed('mac/Pushdown.app/Contents');
  expect(readFileSync(join(contents, 'Resources/icon.icns'))).toEqual(
    readFileSync('resources/icons/icon.icns'),
  );
  expect(readFileSync(join(contents, 'Info.plist'), 'utf8')).toContain('ElectronAsarIntegrity');
});

it('macOS is told that the app shows replays', () => {
  expect(readFileSync(packed('mac/Pushdown.app/Contents/Info.plist'), 'utf8')).toMatch(
    /CFBundleDocumentTypes[\s\S]*<string>replay<\/string>[\s\S]*<string>Viewer<\/string>/,
  );
});

describe('the deb, here for arm64', () => {
  const root = join(scratch.path, 'deb');
  const installed = (path: string) => join(root, 'usr/share', path);
  let args: string[];

  beforeAll(async () => {
    // In place of the packaging tool, which would be downloaded: a script that notes its arguments.
    const fpm = join(scratch.path, 'fpm');
    writeFileSync(fpm, `#!/bin/sh\nprintf '%s\\n' "$@" > "$0.args"\n`, { mode: 0o755 });
    vi.stubEnv('CUSTOM_FPM_PATH', fpm);
    async function effectiveOptionComputed([given]) {
      for (const [from, to] of given.map((argument) => argument.split('='))) {
        if (to?.startsWith('/usr/')) cpSync(from, join(root, to));
      }
      return false;
    }
    await pack(systems[0], 'deb', { effectiveOptionComputed }, Arch.arm64);
    args = readFileSync(`${fpm}.args`, 'utf8').split('\n');
  });

  it('is named for its processor, and would bring our icons, ALSA and GBM', () => {
    const valuesOf = (option: string) => args.filter((_, index) => args[index - 1] === option);
    expect(valuesOf('--architecture')).toEqual(['arm64']);
    expect(valuesOf('--package')).toEqual([packed(`pushdown-${version}-linux-arm64.deb`)]);
    expect(existsSync(installed('icons/hicolor/512x512/apps/pushdown.png'))).toBe(true);
    expect(valuesOf('-d')).toEqual(
      expect.arrayContaining(['libasound2t64 | libasound2', 'libgbm1', 'libgtk-3-0', 'libnss3', 'xdg-utils']),
    );
  });

  it('has a valid desktop entry under Games, whose second action starts the same program', () => {
    const path = installed('applications/game.pushdown.app.desktop');
    expect(expectToPass('desktop-file-validate', path)).toBe('');
    const entry = readFileSync(path, 'utf8');
    expect(entry).toMatch(/^Name=Pushdown$[\s\S]*^Categories=Game;ActionGame;$/m);
    expect(entry).toMatch(/^Exec=(\S+) %U$[\s\S]*^Exec=\1 --safe-graphics$/m);
  });

  it("has valid AppStream metadata, for this version and that entry, which the AppImage's files hold too", () => {
    const path = installed('metainfo/game.pushdown.app.metainfo.xml');
    expectToPass('appstreamcli', 'validate', '--no-net', path);
    expectToPass('appstreamcli', 'validate-tree', '--no-net', root);
    const text = readFileSync(path, 'utf8');
    expect(text).toContain(`<release version="${version}"`);
    expect(readFileSync(path.replace(root, packed('linux-arm64-unpacked')), 'utf8')).toBe(text);
  });

  it("makes the system's own databases lead from a .replay to the game", () => {
    expectToPass('update-mime-database', installed('mime'));
    expectToPass('update-desktop-database', installed('applications'));
    expect(readFileSync(installed('mime/globs'), 'utf8')).toContain('application/x-pushdown-replay:*.replay');
    expect(readFileSync(installed('applications/mimeinfo.cache'), 'utf8')).toContain(
      'application/x-pushdown-replay=game.pushdown.app.desktop;',
    );
  });
});

it("the AppImage's menu entry is valid, takes replays, and would leave the sandbox on", async () => {
  let path: string;
  await pack(systems[0], 'AppImage', {
    async effectiveOptionComputed({ desktop, desktopFileName }) {
      path = join(scratch.path, desktopFileName);
      writeFileSync(path, desktop);
      return true;
    },
  });
  expect(expectToPass('desktop-file-validate', path)).toBe('');
  expect(readFileSync(path, 'utf8')).toMatch(
    /^Exec=AppRun %U$[\s\S]*^MimeType=application\/x-pushdown-replay;$/m,
  );
});

it("every installer is asked for, by a name that electron-builder's schema does not check", () => {
  const forBoth = (...targets) => targets.map((target) => ({ target, arch: ['x64', 'arm64'] }));
  expect(config.win.target).toEqual(forBoth('nsis', 'zip'));
  expect(config.linux.target).toEqual(forBoth('AppImage', 'deb', 'tar.gz'));
  expect(config.mac.target).toEqual(forBoth('dmg', 'zip'));
});

describe('signing', () => {
  it('with no secrets, or empty ones, is ad hoc on macOS and absent on Windows', () => {
    for (const env of [{}, { CSC_LINK: '', WIN_CSC_LINK: '', AZURE_CLIENT_SECRET: '', APPLE_ID: 'id' }]) {
      expect(macSigning(env)).toEqual({ identity: '-', hardenedRuntime: false, notarize: false });
      expect(windowsSigning(env)).toEqual({ forceCodeSigning: false });
    }
  });

  it('with a certificate must succeed, and on macOS is hardened and notarised', () => {
    expect(macSigning({ CSC_LINK: 'p12' })).toEqual({
      forceCodeSigning: true,
      hardenedRuntime: true,
      notarize: true,
    });
    expect(windowsSigning({ WIN_CSC_LINK: 'pfx' })).toEqual({ forceCodeSigning: true });
  });

  it('with Azure takes its settings from variables that the release workflow passes, and names a missing one', () => {
    const workflow = readFileSync('.github/workflows/release.yml', 'utf8');
    const env = Object.fromEntries(
      [...workflow.matchAll(/^ +(AZURE_\w+):/gm)].map(([, name]) => [name, name]),
    );
    expect(windowsSigning(env).azureSignOptions.endpoint).toBe('AZURE_SIGNING_ENDPOINT');
    expect(() => windowsSigning({ ...env, AZURE_SIGNING_PROFILE: '' })).toThrow('AZURE_SIGNING_PROFILE');
  });
});
