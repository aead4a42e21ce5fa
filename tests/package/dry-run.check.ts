// Packs the built game for each system around a placeholder runtime. This makes no installer and nothing that runs.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { extractAll } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { Arch, build, Platform } from 'electron-builder';
import { Data } from 'resedit';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { BarePage } from '#support/stand-in/bare-page';
import { launch } from '#support/stand-in/launch';
import { temporaryFolder } from '#support/temporary-folder';
import config from '../../electron-builder.config';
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

function pack({ name, platform }, target: string, options = {}) {
  const electronDist = writePlaceholderRuntime(name, join(scratch.path, `runtime-${name}`));
  return build({
    targets: platform.createTarget(target, Arch.x64),
    config: {
      ...structuredClone(config),
      electronDist,
      directories: { ...config.directories, output: packed('') },
      // There is nothing real to sign.
      mac: { ...config.mac, identity: null },
    },
    ...options,
  });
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
    // The notices lie beside the asar, where people can read them.
    for (const path of filesIn('out/renderer').filter((path) => !path.endsWith('notices.txt'))) {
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

it('the deb would install our icons and a desktop entry under Games, and bring ALSA and GBM', async () => {
  // In place of the packaging tool, which would be downloaded: a script that notes its arguments.
  const fpm = join(scratch.path, 'fpm');
  writeFileSync(fpm, `#!/bin/sh\nprintf '%s\\n' "$@" > "$0.args"\n`, { mode: 0o755 });
  vi.stubEnv('CUSTOM_FPM_PATH', fpm);
  let entry: string;
  await pack(systems[0], 'deb', {
    async effectiveOptionComputed([, desktopFile]) {
      entry = readFileSync(desktopFile, 'utf8');
      return false;
    },
  });
  const args = readFileSync(`${fpm}.args`, 'utf8').split('\n');
  expect(args.join()).toContain('512x512.png=/usr/share/icons/hicolor/512x512/apps/pushdown.png');
  expect(entry).toMatch(/^Name=Pushdown$[\s\S]*^Categories=Game;ActionGame;$/m);
  expect(args.filter((_, index) => args[index - 1] === '-d')).toEqual(
    expect.arrayContaining(['libasound2t64 | libasound2', 'libgbm1', 'libgtk-3-0', 'libnss3', 'xdg-utils']),
  );
});

it("the AppImage's menu entry would leave the sandbox on", async () => {
  let entry: string;
  await pack(systems[0], 'AppImage', {
    async effectiveOptionComputed({ desktop }) {
      entry = desktop;
      return true;
    },
  });
  expect(entry).toMatch(/^Exec=AppRun %U$/m);
});

it("every installer is asked for, by a name that electron-builder's schema does not check", () => {
  expect(config.win.target).toEqual(['nsis', 'zip']);
  expect(config.linux.target).toEqual(['AppImage', 'deb', 'tar.gz']);
  expect(config.mac.target).toEqual(['dmg', 'zip'].map((target) => ({ target, arch: ['arm64', 'x64'] })));
});
