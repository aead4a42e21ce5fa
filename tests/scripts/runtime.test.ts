// Every server here is the test's own, on loopback.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { localServer } from '#support/local-server';
import { temporaryFolder } from '#support/temporary-folder';
import { downloadRuntime } from '../../scripts/runtime';

const notFound = (_, response) => response.writeHead(404).end();

async function useMirror(handler?) {
  const mirror = await localServer(handler);
  vi.stubEnv('ELECTRON_MIRROR', mirror.url);
  return mirror;
}

/** A proxy that refuses every tunnel, and notes where each was to lead. */
async function useProxy(variable: string) {
  const { server, url } = await localServer();
  const tunnels = [];
  server.on('connect', (request, socket) => {
    tunnels.push(request.url);
    socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
  });
  vi.stubEnv(variable, url);
  return tunnels;
}

beforeEach(() => {
  const cache = temporaryFolder();
  onTestFinished(cache.remove);
  const inherited = Object.keys(process.env).filter((name) => /proxy|electron_/i.test(name));
  for (const name of [...inherited, 'http_proxy', 'https_proxy', 'no_proxy']) vi.stubEnv(name, undefined);
  vi.stubEnv('electron_config_cache', cache.path);
});
afterEach(() => void vi.unstubAllEnvs());

it.each([
  ['has no such file', notFound, /404/],
  ['hangs up', ({ socket }) => socket.end(), /other side closed/],
  ['sends something else', (_, response) => response.end('a login page'), /checksum/],
  ['says nothing', undefined, /nothing arrived for 1 s/],
  ['stops halfway', (_, response) => response.write('half'), /nothing arrived for 1 s/],
])('a failed download names its cause when the server %s', async (_, handler, cause) => {
  await useMirror(handler);
  await expect(downloadRuntime(1000)).rejects.toThrow(cause);
});

it('a slow download goes on for as long as anything arrives', async () => {
  await useMirror(async (_, response) => {
    for (let piece = 0; piece < 15; piece++, await sleep(100)) response.write('piece');
    response.end();
  });
  await expect(downloadRuntime(1000)).rejects.toThrow(/checksum/);
});

it.each([
  ['HTTPS_PROXY', 'https'],
  ['https_proxy', 'https'],
  ['npm_config_https_proxy', 'https'],
  ['npm_config_proxy', 'https'],
  ['HTTP_PROXY', 'http'],
])('the download goes through the proxy in %s, and reports its refusal', async (variable, scheme) => {
  const { port } = await localServer(notFound);
  vi.stubEnv('ELECTRON_MIRROR', `${scheme}://127.0.0.1:${port}/`);
  const tunnels = await useProxy(variable);
  await expect(downloadRuntime()).rejects.toThrow(/Proxy.*407/);
  expect(tunnels).toEqual([`127.0.0.1:${port}`]);
});

it.each(['NO_PROXY', 'npm_config_noproxy'])('a host in %s is reached directly', async (variable) => {
  await useMirror(notFound);
  const tunnels = await useProxy('HTTP_PROXY');
  vi.stubEnv(variable, '127.0.0.1');
  await expect(downloadRuntime()).rejects.toThrow(/404/);
  expect(tunnels).toEqual([]);
});
