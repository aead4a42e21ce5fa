import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { kitFiles } from '#level/kit';
import { mapFields } from '#level/map-fields';
import { objectForms } from '#level/object-types';

it('ships the files that `npm run level-kit` writes', () => {
  for (const [name, content] of kitFiles()) {
    expect(readFileSync(`resources/levels/${name}`, 'utf8'), name).toBe(content);
  }
});

it('has every object type and property in the manual', () => {
  const manual = readFileSync('docs/making-levels.md', 'utf8');
  const names = Object.entries(objectForms).flatMap(([type, { fields }]) => [type, ...Object.keys(fields)]);
  expect([...names, ...Object.keys(mapFields)].filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
