// `pushdown/state` as a user gets it: from the tarball, in a folder with nothing else.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import * as source from '#state';
import { temporaryFolder } from '#support/temporary-folder';
import { run } from './terminal';

const scratch = temporaryFolder();
const project = join(scratch.path, 'project');
afterAll(scratch.remove);

const program = `
import { Chart, checkChart, go, Machine, pop, push, toMermaid } from 'pushdown/state';

declare const console: { log(text: string): void };

const chart = new Chart<object, 'Idle' | 'Run' | 'Fire', { move: undefined; fire: undefined }>({
  name: 'Hero',
  initial: 'Idle',
  maxDepth: 2,
  states: {
    Idle: { on: { move: go('Run') } },
    Run: { on: { fire: push('Fire'), move: go('Idle') } },
    Fire: { after: [1, pop()] },
  },
});
const machine = new Machine(chart, {});
machine.start();
machine.send('move');
machine.send('fire');
const firing = machine.paths();
machine.step();
const diagram: string = toMermaid(chart);
console.log(JSON.stringify({ firing, after: machine.paths(), faults: checkChart(chart), diagram }));
`;

/** Runs this checkout's compiler on one file, with no types but the package's own and the language's. */
function compile(text: string, options: object) {
  const compilerOptions = { strict: true, skipLibCheck: false, target: 'es2022', lib: ['es2022'], types: [] };
  const config = { compilerOptions: { ...compilerOptions, ...options }, files: ['main.ts'] };
  writeFileSync(join(project, 'main.ts'), text);
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify(config));
  const tsc = resolve('node_modules/typescript/bin/tsc');
  return spawnSync(process.execPath, [tsc], { cwd: project, encoding: 'utf8' });
}

beforeAll(() => {
  run('.', 'npm', 'pack', '--pack-destination', scratch.path);
  const [tarball] = readdirSync(scratch.path);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  run(project, 'npm', 'install', '--offline', '--no-audit', join(scratch.path, tarball));
});

it("compiles and runs the README's example", () => {
  const [, example] = /```ts\n(.*?)```/s.exec(readFileSync('README.md', 'utf8'));
  const declared = `declare const console: { log(value: unknown): void };\n${example}`;
  expect(compile(declared, { module: 'nodenext' }).stdout).toBe('');
  expect(run(project, process.execPath, 'main.js').trim()).toBe(/\/\/ (.*)/.exec(example)[1]);
});

it('brings no other package with it', () => {
  const installed = readdirSync(join(project, 'node_modules'));
  expect(installed.filter((name) => !name.startsWith('.'))).toEqual(['pushdown']);
});

it.each(["await import('pushdown/state')", "require('pushdown/state')"])(
  '%s gives all that the source exports',
  (load) => {
    const script = `(async () => console.log(JSON.stringify(Object.keys(${load}))))()`;
    const names = JSON.parse(run(project, process.execPath, '--input-type=commonjs', '--eval', script));
    expect(names.sort()).toEqual(Object.keys(source).sort());
  },
);

describe.each([
  { module: 'nodenext', moduleResolution: 'nodenext' },
  { module: 'esnext', moduleResolution: 'bundler' },
])('a strict TypeScript program, under $moduleResolution resolution', (options) => {
  it('type-checks and runs', () => {
    expect(compile(program, options)).toMatchObject({ stdout: '', status: 0 });
    expect(JSON.parse(run(project, process.execPath, 'main.js'))).toEqual({
      firing: ['Run', 'Fire'],
      after: ['Run'],
      faults: [],
      diagram: expect.stringMatching(/Idle.*move.*Run/),
    });
  });

  it('does not compile with a misspelt state', () => {
    const { stdout } = compile(program.replace("go('Run')", "go('Rnu')"), options);
    expect(stdout).toMatch(/^main\.ts\(\d+,\d+\): error .*"Rnu"/s);
  });
});
