import { Command } from 'commander';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { addWebCommand, serveWebBuild } from '#cli/web';
import { localServer } from '#support/local-server';

// The page's source has the same title as its build.
const page = 'src/renderer';
const lastPrinted = () => vi.mocked(console.log).mock.lastCall[0];

beforeEach(() => void vi.spyOn(console, 'log').mockReturnValue());

it('uses port 4180 unless told otherwise, since saves belong to the port', () => {
  const program = new Command();
  addWebCommand(program);
  expect(program.commands[0].opts()).toEqual({ port: 4180 });
});

it('a second time points to the Pushdown that is already being served', async () => {
  const first = await serveWebBuild({ port: 0 }, page);
  onTestFinished(() => void first.close());
  const { port } = first.address();
  expect(lastPrinted()).toBe(`Pushdown is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`);

  expect(await serveWebBuild({ port, level: 'training' }, page)).toBeNull();
  expect(lastPrinted()).toBe(
    `Pushdown is at http://127.0.0.1:${port}/?level=training (it was already being served)`,
  );
});

it.each([
  ['serves another page', (_, response) => response.end('<title>Notes on Pushdown</title>')],
  ['does not speak HTTP', ({ socket }) => socket.end('hello')],
  ['never answers', undefined],
  ['never finishes its answer', (_, response) => response.write('<title>')],
])('stays away from other ports, and says why, if the program on its own %s', async (_, handler) => {
  const { port } = await localServer(handler);
  await expect(serveWebBuild({ port }, page)).rejects.toThrow(
    new RegExp(`Another program is using port ${port}.*saves.*--port`, 's'),
  );
});
