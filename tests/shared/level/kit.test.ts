import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { kinds } from '#game/world/kinds';
import { kitFiles } from '#level/kit';
import { mapFields } from '#level/map-fields';

it('ships the files that `npm run level-kit` writes', () => {
  for (const [name, content] of kitFiles(kinds)) {
    expect(readFileSync(`resources/levels/${name}`, 'utf8'), name).toBe(content);
  }
});

it('has every object type and property in the manual', () => {
  const manual = readFileSync('docs/making-levels.md', 'utf8');
  const names = kinds.flatMap(({ type, fields }) => [type, ...Object.keys(fields)]);
  expect([...names, ...Object.keys(mapFields)].filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
