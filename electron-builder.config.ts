import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Configuration, LinuxConfiguration, TargetConfiguration } from 'electron-builder';
import { metainfo } from './scripts/packaging/metainfo';
import { macSigning, windowsSigning } from './scripts/packaging/signing';

// A deb must name a homepage and a maintainer. The release workflow gives the repository's own.
const homepage = process.env.PUSHDOWN_HOMEPAGE ?? 'https://pushdown.example';
const developers = 'The Pushdown developers';
const appId = 'game.pushdown.app';
const replayType = 'application/x-pushdown-replay';
const replays = { ext: 'replay', description: 'Pushdown replay' };
const builtMetainfo = `out/linux/${appId}.metainfo.xml`;

function forBothProcessors<Target extends string>(
  ...targets: Target[]
): (TargetConfiguration & { target: Target })[] {
  return targets.map((target) => ({ target, arch: ['x64', 'arm64'] }));
}

/** The desktop entry, with a second way to start for a player whose window is black. */
function desktopEntry(program: string): LinuxConfiguration['desktop'] {
  return {
    entry: { Keywords: 'platformer;puzzle;', Actions: 'SafeGraphics;' },
    desktopActions: {
      SafeGraphics: { Name: 'Start with safe graphics', Exec: `${program} --safe-graphics` },
    },
  };
}

const config: Configuration = {
  appId,
  copyright: `Copyright © 2026 ${developers}`,
  extraMetadata: { homepage, author: { name: developers }, desktopName: `${appId}.desktop` },
  directories: { output: 'dist', buildResources: 'resources/icons' },
  // biome-ignore lint/suspicious/noTemplateCurlyInString: electron-builder fills these in.
  artifactName: 'pushdown-${version}-${os}-${arch}.${ext}',
  // Every library is bundled, so no node_modules go in. Beside the bundles: the window's icon and the level kit.
  files: [
    'out/{main,preload,renderer}/**',
    // The pseudo-language is only for tests.
    '!out/renderer/locales/en-XA.json',
    'resources/icons/256x256.png',
    'resources/levels/**',
    '!resources/levels/*.tmx',
    'resources/levels/starter.tmx',
  ],
  extraResources: [
    { from: 'LICENSE', to: 'LICENSE.txt' },
    { from: 'out/renderer/third-party-notices.txt', to: 'third-party-notices.txt' },
  ],
  npmRebuild: false,
  electronLanguages: ['en-US'],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
  },
  publish: null,
  beforePack({ packager: { appInfo } }) {
    const release = { appId, developers, homepage, replayType, version: appInfo.version, date: new Date() };
    mkdirSync(dirname(builtMetainfo), { recursive: true });
    writeFileSync(builtMetainfo, metainfo(release));
  },
  win: {
    icon: 'resources/icons/icon.ico',
    target: forBothProcessors('nsis', 'zip'),
    // The name is a key in the registry. Despite electron-builder's typings, this needs no install for all users.
    fileAssociations: [{ ...replays, name: 'Pushdown.Replay' }],
    ...windowsSigning(process.env),
  },
  nsis: { differentialPackage: false, buildUniversalInstaller: false },
  mac: {
    icon: 'resources/icons/icon.icns',
    category: 'public.app-category.action-games',
    target: forBothProcessors('dmg', 'zip'),
    fileAssociations: [{ ...replays, name: replays.description, role: 'Viewer' }],
    ...macSigning(process.env),
  },
  linux: {
    icon: 'resources/icons',
    category: 'Game;ActionGame',
    maintainer: `${developers} <${process.env.PUSHDOWN_MAINTAINER_EMAIL ?? 'developers@pushdown.example'}>`,
    target: forBothProcessors('AppImage', 'deb', 'tar.gz'),
    syncDesktopName: true,
    fileAssociations: [{ ...replays, mimeType: replayType }],
    // Where an AppImage keeps it.
    extraFiles: [{ from: builtMetainfo, to: `usr/share/metainfo/${appId}.metainfo.xml` }],
  },
  appImage: { desktop: desktopEntry('AppRun') },
  // The default AppImage needs FUSE 2, which Ubuntu has dropped, and its menu entry turns the sandbox off.
  toolsets: { appimage: '1.0.3' },
  deb: {
    packageCategory: 'games',
    desktop: desktopEntry('/opt/Pushdown/pushdown'),
    fpm: [`${builtMetainfo}=/usr/share/metainfo/${appId}.metainfo.xml`],
    depends: [
      // electron-builder's own list, which this one replaces.
      'libgtk-3-0',
      'libnotify4',
      'libnss3',
      'libxss1',
      'libxtst6',
      'xdg-utils',
      'libatspi2.0-0',
      'libuuid1',
      'libsecret-1-0',
      // Electron links against these too. Where libasound2 is a virtual package, as on Ubuntu 24.04,
      // apt may fill it with an OSS shim that lacks ALSA's functions, so the real one is named first.
      'libasound2t64 | libasound2',
      'libgbm1',
      'libudev1',
    ],
    // By default it recommends a library for tray icons, and the game has none.
    recommends: [],
  },
};

export default config;
