/** Code asks a state or an entity what it can do. A name that is compared stops matching a child, or a new kind. */

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kinds } from '#game/world/kinds';

const folders = [
  'src/shared/game',
  'src/shared/solver',
  'src/renderer/view',
  'src/renderer/input',
  'src/renderer/screens/hud',
];

const byName = [
  /\b(moves|gear|brain|life|machine)\??\.(state|base|previous)\b/,
  /\.(isIn|wasIn|holds|isOn)\(['`][A-Z]/,
  /\b(state|name|path|gear|stack)\.endsWith\(['`][A-Z]/,
  /\b(state|name|path|gear)\s*[!=]==\s*['`][A-Z]/,
];

const offences = (source) =>
  source.split('\n').filter((line) => byName.some((pattern) => pattern.test(line)));

test.each([
  "hero.moves.state === 'Jump'",
  "['Dodge'].includes(moves.previous)",
  "boss.brain.isIn('Open')",
  "gear.endsWith('Charged')",
  "frames.some(({ state }) => state === 'Charged')",
  "gear.top.name !== 'Ready'",
])('%s counts as asking by name', (line) => {
  expect(offences(line)).toEqual([line]);
});

const filesIn = (folder) => readdirSync(folder, { recursive: true }).filter((file) => /\.tsx?$/.test(file));

test.each(folders)('nothing in %s asks for a state by name: declare data or a tag on it', (folder) => {
  const files = filesIn(folder);
  const found = files.flatMap((file) =>
    offences(readFileSync(`${folder}/${file}`, 'utf8')).map((line) => `${file}: ${line.trim()}`),
  );
  expect(files.length).toBeGreaterThan(0);
  expect(found).toEqual([]);
});

test.each([...folders, 'src/renderer/inspector'])(
  'nothing in %s asks for a class: use a role or a capability',
  (folder) => {
    const asks = (file) =>
      /instanceof (?!\w*(Error|Fault)\b)/.test(readFileSync(`${folder}/${file}`, 'utf8'));
    expect(filesIn(folder).filter(asks)).toEqual([]);
  },
);

test('the reader, the world and the solver name no kind of enemy or prop, beyond those that lay out a level', () => {
  const layout = ['spawn', 'checkpoint', 'exit', 'cog', 'waypoint', 'camera', 'puzzle', 'scenery', 'zone'];
  const types = kinds.map(({ type }) => type).filter((type) => !layout.includes(type));
  const named = new RegExp(`'(${types.join('|')})'`);
  const shared = ['level', 'solver', 'game/world', 'game/physics', 'game/combat'].map(
    (name) => `src/shared/${name}`,
  );
  const paths = shared.flatMap((folder) => filesIn(folder).map((file) => `${folder}/${file}`));
  expect(paths.filter((path) => named.test(readFileSync(path, 'utf8')))).toEqual([]);
});
