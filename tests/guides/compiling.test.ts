import { expect, test } from 'vitest';
import { followGuide } from '#support/guide';

// Compiling is slow, so it is done once for them all.
test('the project lints and compiles once every guide has been followed', () => {
  const guides = ['a-move', 'a-prop', 'a-zone', 'an-enemy'].map((what) => `docs/adding-${what}.md`);
  const { lint, compile } = followGuide(...guides);
  expect(lint).not.toThrow();
  expect(compile).not.toThrow();
}, 180_000);
