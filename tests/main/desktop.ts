import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, inject, vi } from 'vitest';
import { BarePage } from '#support/stand-in/bare-page';
import type { Machine } from '#support/stand-in/electron';
import { launch } from '#support/stand-in/launch';
import { temporaryFolder } from '#support/temporary-folder';

const spanish = {
  'There was no good copy to load.': 'No había copia buena.',
  '{file} was not found.': 'No se encontró {file}.',
};

/** Gives each test a computer of its own, on which it can launch the built app against the stand-in. */
export function useDesktop() {
  const app = temporaryFolder();
  let computer: ReturnType<typeof temporaryFolder>;
  let running = [];
  const path = (name: string) => join(computer.path, name);

  beforeAll(() => {
    cpSync(inject('builtApp'), app.path, { recursive: true });
    write(join(app.path, 'out/renderer/index.html'), '<!doctype html>');
    write(join(app.path, 'out/renderer/assets/a game.js'), 'export {}');
    write(join(app.path, 'out/renderer/locales/es.json'), JSON.stringify(spanish));
  });
  beforeEach(() => {
    computer = temporaryFolder();
    // The log goes to the console too.
    for (const level of ['info', 'warn', 'error'] as const) vi.spyOn(console, level).mockReturnValue();
  });
  afterEach(() => {
    for (const { app } of running) app.quit();
    running = [];
    computer.remove();
    vi.useRealTimers();
    vi.unstubAllEnvs();
  });
  afterAll(app.remove);

  return {
    path,
    read: (name: string) => readFileSync(path(name), 'utf8'),
    write: (name: string, content: string | Buffer) => write(path(name), content),
    async open(options: Partial<Machine> = {}) {
      const page = new BarePage();
      const game = await launch(app.path, { folder: computer.path, ...options, page });
      running.push(game);
      return { ...game, page, host: page.host };
    },
  };
}

function write(path: string, content: string | Buffer) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}
