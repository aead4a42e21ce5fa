import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { Library } from '#app/library';

afterEach(() => vi.unstubAllGlobals());

test('a level that was answered with some other page is downloaded again, and then kept', async () => {
  const answers = [
    '<html>Log in to this network</html>',
    readFileSync('resources/levels/starter.tmx', 'utf8'),
  ];
  vi.stubGlobal('fetch', async () => new Response(answers.shift()));
  const library = new Library({ readCustomLevel: vi.fn() });
  expect(await library.load('starter')).toHaveProperty('problems');
  const { level } = await library.load('starter');
  expect(level.id).toBe('starter');
  expect((await library.load('starter')).level).toBe(level);
});
