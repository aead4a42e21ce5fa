import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import * as engine from '#state';
import * as checker from '#state/tools/check-chart';
import { compile } from './support/compile';

const manual = readFileSync('docs/state-engine.md', 'utf8');
const examples = [...manual.matchAll(/^```ts$(.*?)^```$/gms)].map(([, code]) => code);
const program = examples.join('');

test("The manual's examples compile, read from top to bottom as one program", () => {
  expect(examples.length).toBeGreaterThan(4);
  expect(compile([program], ['node']).errors).toEqual(['']);
});

test("The manual's examples run, and all that they assert is true", () => {
  const modules = {
    'node:assert/strict': assert,
    '../src/shared/state': engine,
    '../src/shared/state/tools/check-chart': checker,
  };
  const script = ts.transpile(program, { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2023 });
  expect(() => new Function('exports', 'require', script)({}, (name: string) => modules[name])).not.toThrow();
});
