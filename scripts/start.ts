// Opens the built desktop app or, where that cannot be done, serves the web build.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { parsePort, serveWebBuild } from '#cli/web';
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
  const options = { level: { type: 'string' }, port: { type: 'string' } } as const;
  const { level, port } = parseArgs({ options, strict: false }).values;
  await serveWebBuild({
    level: typeof level === 'string' ? level : undefined,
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
