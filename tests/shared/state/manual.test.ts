import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import * as engine from '#state';
import { compile } from './support/compile';

const example = /^```ts$(.*?)^```$/gms;

const pages = ['state-engine.md', 'state-pattern.md'].map((name) => {
  const text = readFileSync(join('docs', name), 'utf8');
  return { name, text, examples: [...text.matchAll(example)].map(([, code]) => code) };
});
const { errors } = compile(
  pages.map(({ examples }) => examples.join('')),
  ['node'],
);

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(path) {
  return [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

describe.each(pages)('$name', (page) => {
  test('Its examples compile, read from top to bottom as one program', () => {
    expect(page.examples.length).toBeGreaterThan(8);
    expect(errors[pages.indexOf(page)]).toBe('');
  });

  test('Its examples run, and all that they assert is true', () => {
    const modules = { 'node:assert/strict': assert, 'pushdown/state': engine };
    const options = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2023 };
    const run = new Function('exports', 'require', ts.transpile(page.examples.join(''), options));
    expect(() => run({}, (name) => modules[name])).not.toThrow();
  });

  test('Its links lead to files and headings that exist', () => {
    const prose = page.text.replace(example, '');
    const links = [...prose.matchAll(/\]\((?!https:)(.*?)\)/g)].map(([, link]) => link);
    const broken = links.filter((link) => {
      const [file, anchor] = link.split('#');
      const path = join('docs', file || page.name);
      return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
    });
    expect(links.length).toBeGreaterThan(4);
    expect(broken).toEqual([]);
  });
});

test('The reference mentions every value that the package exports', () => {
  const [{ text }] = pages;
  expect(Object.keys(engine).filter((name) => !new RegExp(`\`(new )?${name}\\b`).test(text))).toEqual([]);
});
