import { expect, test, vi } from 'vitest';
import { paintFitted } from '#view/pictures/fitted';

/** Asks for a picture at each size, twice over, as two frames would. Returns how often it was painted. */
function paintingsFor(key, sides) {
  const picture = { size: [4, 4], paint: vi.fn() };
  for (const side of [...sides, ...sides]) paintFitted(picture, { width: side, height: side }, {}, key);
  return picture.paint.mock.calls.length;
}

const sidesFrom = (least, count) => Array.from({ length: count }, (_, index) => least + index / 4);

test('a crowd of small pictures, each of its own size, is painted once', () => {
  expect(paintingsFor('small', sidesFrom(32, 300))).toBe(300);
});

test('large pictures are not kept without limit', () => {
  expect(paintingsFor('large', sidesFrom(620, 60))).toBeGreaterThan(60);
});
