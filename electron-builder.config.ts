import type { Configuration } from 'electron-builder';

// A deb must name a homepage and a maintainer. The release workflow gives the repository's own.
const homepage = process.env.PUSHDOWN_HOMEPAGE ?? 'https://pushdown.example';
const developers = 'The Pushdown developers';

const config: Configuration = {
  appId: 'game.pushdown.app',
  copyright: `Copyright © 2026 ${developers}`,
  extraMetadata: { homepage, author: { name: developers }, desktopName: 'pushdown.desktop' },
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
  win: { icon: 'resources/icons/icon.ico', target: ['nsis', 'zip'] },
  nsis: { differentialPackage: false },
  mac: {
    icon: 'resources/icons/icon.icns',
    category: 'public.app-category.action-games',
    target: ['dmg', 'zip'].map((target) => ({ target: target as 'dmg' | 'zip', arch: ['arm64', 'x64'] })),
    // Signed ad hoc. With no signature at all, macOS calls a download damaged and offers no way to open it.
    identity: '-',
    hardenedRuntime: false,
  },
  linux: {
    icon: 'resources/icons',
    category: 'Game;ActionGame',
    maintainer: `${developers} <${process.env.PUSHDOWN_MAINTAINER_EMAIL ?? 'developers@pushdown.example'}>`,
    target: ['AppImage', 'deb', 'tar.gz'],
  },
  // The default AppImage needs FUSE 2, which Ubuntu has dropped, and its menu entry turns the sandbox off.
  toolsets: { appimage: '1.0.3' },
  deb: {
    packageCategory: 'games',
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
