// Opens the built desktop app or, where that cannot be done, serves the web build.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { serveWebBuild } from '#cli/web';
import { downloadRuntime, installedRuntime } from './runtime';

/** An app that fails sooner than this never opened: there is no display, or its sandbox was refused. */
const openingMs = 5000;

if (!installedRuntime()) console.log("Downloading Electron's runtime...");
const runtime = installedRuntime() ?? (await downloadRuntime());

if (runtime) {
  // Editors built on Electron leave this set in their terminals, and it would turn the app into Node.
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const started = Date.now();
  const app = join(import.meta.dirname, '..');
  const { status } = spawnSync(runtime, [app, ...process.argv.slice(2)], { stdio: 'inherit', env });
  if (status === 0 || Date.now() - started > openingMs) process.exit(status ?? 1);
  console.log('Electron could not open here, so here is the same game for your browser.');
} else {
  console.log("Electron's runtime could not be downloaded, so here is the same game for your browser.");
}
const { level } = parseArgs({ options: { level: { type: 'string' } }, strict: false }).values;
await serveWebBuild(undefined, typeof level === 'string' ? level : undefined);
