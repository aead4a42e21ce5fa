import { cpSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { resolveConfig } from 'electron-vite';
import { build } from 'vite';
import { createStandIn, type Machine } from './electron';

const root = join(import.meta.dirname, '../../..');

/** Lays out an app as it is packaged: main and preload built as for a release, beside an already built page. */
export async function buildApp(app: string, page?: string) {
  const { config } = await resolveConfig({ logLevel: 'error' }, 'build', 'production');
  for (const name of ['main', 'preload']) {
    await build({ ...config[name], build: { ...config[name].build, outDir: join(app, 'out', name) } });
  }
  if (page) symlinkSync(page, join(app, 'out/renderer'), 'junction');
  symlinkSync(join(root, 'resources'), join(app, 'resources'), 'junction');
}

/** Runs the built main bundle in this process, afresh, with the stand-in as its `electron`. */
export async function launch(app: string, machine: Machine) {
  const { args = [], platform = process.platform } = machine;
  const { electron, system } = createStandIn(machine);
  // A copy is a new module to Node, and test runners leave what is under node_modules alone.
  const modules = join(mkdtempSync(join(machine.folder, 'app-')), 'node_modules');
  cpSync(app, join(modules, 'pushdown'), { recursive: true });
  writeFileSync(join(modules, 'pushdown/package.json'), '{"type":"module"}');
  mkdirSync(join(modules, 'electron'));
  writeFileSync(join(modules, 'electron/package.json'), '{"type":"module","main":"index.js"}');
  const exports = `export const { ${Object.keys(electron)} } = globalThis.electronStandIn;`;
  writeFileSync(join(modules, 'electron/index.js'), exports);

  const real = { argv: process.argv, platform: process.platform };
  const listeners = () =>
    process.eventNames().flatMap((name) => process.listeners(name).map((listener) => [name, listener]));
  const before = listeners().map(([, listener]) => listener);
  globalThis.electronStandIn = electron;
  process.argv = ['pushdown', ...args];
  Object.defineProperty(process, 'platform', { value: platform });
  try {
    // As in Electron, the app is not ready until its main module has finished.
    await import(/* @vite-ignore */ pathToFileURL(join(modules, 'pushdown/out/main/index.js')).href);
  } finally {
    process.argv = real.argv;
    Object.defineProperty(process, 'platform', { value: real.platform });
  }
  // The test runner must go on handling uncaught errors and signals itself.
  const added = listeners().filter(([, listener]) => !before.includes(listener));
  for (const [name, listener] of added) process.off(name, listener);
  system.becomeReady();
  await new Promise(setImmediate);
  const [window] = system.windows;
  return {
    ...electron,
    system,
    processEvents: added.map(([name]) => name),
    window,
    contents: window?.webContents,
    data: electron.app.getPath('userData'),
  };
}
