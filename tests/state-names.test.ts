/** Ask a state; do not name it. A name that is compared stops matching when its state is given a child. */
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const folders = ['src/shared/game', 'src/shared/solver', 'src/renderer/view', 'src/renderer/screens/hud'];

const byName = [
  /\b(moves|gear|brain|life|machine)\??\.(state|base|previous)\b/,
  /\.(isIn|wasIn|holds|isOn|endsWith)\(['`][A-Z]/,
  /\b(state|name|path|gear)\s*[!=]==\s*['`][A-Z]/,
];

const offences = (source) =>
  source.split('\n').filter((line) => byName.some((pattern) => pattern.test(line)));

test.each([
  "hero.moves.state === 'Jump'",
  "['Dodge'].includes(moves.previous)",
  "boss.brain.isIn('Open')",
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
