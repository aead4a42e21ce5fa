import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, get, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { type Command, InvalidArgumentError } from 'commander';
import sirv from 'sirv';
import { contentSecurityPolicy } from '#host/content-security-policy';

const builtPage = join(import.meta.dirname, '../../out/web');
const loopback = '127.0.0.1';
const probeTimeoutMs = 2000;

/** A browser keeps saves by address, so only the player may choose another port. */
const defaultPort = 4180;

interface WebOptions {
  readonly port?: number;
  /** The address that is printed goes straight into this level. */
  readonly level?: string;
}

export function addWebCommand(program: Command): void {
  program
    .command('web')
    .description('serve the game to a browser on this computer')
    .option('--port <number>', 'the port to listen on, or 0 for any', parsePort, defaultPort)
    .action(async (options: WebOptions) => void (await serveWebBuild(options)));
}

/** Serves the game and prints its address. If Pushdown is already served there, it only prints, and gives null. */
export async function serveWebBuild(
  { port = defaultPort, level }: WebOptions,
  folder = builtPage,
): Promise<Server | null> {
  if (!existsSync(join(folder, 'index.html')))
    throw new Error('The game is not built yet. Run `npm run build`.');
  const server = await listen(folder, port);
  if (server) {
    const address = addressOf((server.address() as AddressInfo).port, level);
    console.log(`Pushdown is at ${address} (Ctrl+C stops it)`);
  } else if (await servesPushdown(port)) {
    console.log(`Pushdown is at ${addressOf(port, level)} (it was already being served)`);
  } else {
    throw new Error(
      `Another program is using port ${port}. Your browser keeps your saves under that port, so close the ` +
        'program and try again.\nTo play on another port, with separate saves, run ' +
        '`npm start -- --port NUMBER` or `pushdown web --port NUMBER`.',
    );
  }
  return server;
}

export function parsePort(value: string): number {
  if (/^\d+$/.test(value) && Number(value) <= 65535) return Number(value);
  throw new InvalidArgumentError('A port must be a whole number from 0 to 65535.');
}

function addressOf(port: number, level?: string): string {
  return `http://${loopback}:${port}/${level === undefined ? '' : `?${new URLSearchParams({ level })}`}`;
}

/** Resolves to null if the port is in use. */
async function listen(folder: string, port: number): Promise<Server | null> {
  // `dev` looks files up on each request, so that a rebuild shows without a restart.
  const files = sirv(folder, {
    dev: true,
    setHeaders: (response) => response.setHeader('content-security-policy', contentSecurityPolicy),
  });
  const server = createServer(files).listen(port, loopback);
  try {
    await once(server, 'listening');
    return server;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return null;
    throw error;
  }
}

/** Goes by the page's title, which is the same in every version and from any web server. */
function servesPushdown(port: number): Promise<boolean> {
  // Not `fetch`, which `npm start` may have pointed at a proxy.
  return new Promise<string>((resolve, reject) => {
    const options = { agent: false, signal: AbortSignal.timeout(probeTimeoutMs) };
    get(addressOf(port), options, (response) => resolve(text(response))).on('error', reject);
  }).then(
    (page) => page.includes('<title>Pushdown</title>'),
    () => false,
  );
}
