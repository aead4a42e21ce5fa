import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import sirv from 'sirv';
import { contentSecurityPolicy } from '#shared/content-security-policy';

const page = join(import.meta.dirname, '../../out/renderer');
const loopback = '127.0.0.1';

/** A browser keeps saves by address, so the port stays the same unless it must change. */
const usualPort = 4180;

export function addWebCommand(program: Command): void {
  program
    .command('web')
    .description('serve the game to a browser on this computer')
    .option('--port <number>', `the port to listen on, or 0 for any (default: ${usualPort})`, parsePort)
    .action(({ port }: { port?: number }) => serveWebBuild(port));
}

/** Given a `level`, the address that it prints goes straight into that. */
export async function serveWebBuild(port?: number, level?: string): Promise<void> {
  if (!existsSync(join(page, 'index.html')))
    throw new Error('The game is not built yet. Run `npm run build`.');
  let served = await listen(port ?? usualPort);
  if (served === 'taken' && port === undefined) {
    console.log(`Port ${usualPort} is in use. The browser keeps separate saves for each port.`);
    served = await listen(0);
  }
  if (served === 'taken') throw new Error(`Port ${port} is in use. Choose another with --port.`);
  const query = level === undefined ? '' : `?${new URLSearchParams({ level })}`;
  console.log(`Pushdown is at http://${loopback}:${served}/${query} (Ctrl+C stops it)`);
}

async function listen(port: number): Promise<number | 'taken'> {
  // `dev` looks files up on each request, so that a rebuild shows without a restart.
  const files = sirv(page, {
    dev: true,
    setHeaders: (response) => response.setHeader('content-security-policy', contentSecurityPolicy),
  });
  const server = createServer(files).listen(port, loopback);
  try {
    await once(server, 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return 'taken';
    throw error;
  }
  return (server.address() as AddressInfo).port;
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 0 to 65535.');
}
