// Opens the built desktop app or, where that cannot be done, serves the web build.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { parsePort, serveWebBuild } from '#cli/web';
import { isMapFile } from '#level/map-files';
import { parseLaunch } from '#main/launch';
import { messageOf } from '#shared/message-of';
import { ensureRuntime } from './runtime';

/** An app that fails sooner than this never opened: there is no display, or its sandbox was refused. */
const openingMs = 5000;

/** Returns once the player has closed the app. Throws if it could not open. */
function runDesktopApp(runtime: string): void {
  // Editors built on Electron leave this set in their terminals, and it would turn the app into Node.
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const started = Date.now();
  const args = [join(import.meta.dirname, '..'), ...process.argv.slice(2)];
  const { status, signal, error } = spawnSync(runtime, args, { stdio: 'inherit', env });
  if (status !== 0 && Date.now() - started < openingMs) {
    throw new Error(`Electron could not open here (${error?.message ?? signal ?? `exit code ${status}`}).`);
  }
  process.exitCode = status ?? 1;
}

async function serveToBrowser(): Promise<void> {
  // Not strict, since the other arguments were meant for Electron.
  const { port } = parseArgs({ options: { port: { type: 'string' } }, strict: false }).values;
  const { level, file } = parseLaunch(process.argv.slice(1), process.cwd());
  // A page cannot open a file by its path.
  const isMap = level !== null && isMapFile(level);
  if (file !== null || isMap) console.log(`To play ${file ?? level} there, drop it on the page.`);
  await serveWebBuild({
    level: isMap ? undefined : (level ?? undefined),
    port: port === undefined ? undefined : parsePort(String(port)),
  });
}

try {
  runDesktopApp(await ensureRuntime());
} catch (reason) {
  console.log(`${messageOf(reason)}\nThe same game plays in your browser.`);
  await serveToBrowser().catch((error: unknown) => {
    console.error(messageOf(error));
    process.exitCode = 1;
  });
}
