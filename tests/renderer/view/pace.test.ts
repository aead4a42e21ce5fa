import { expect, test } from 'vitest';
import { Pace } from '#view/pace';

function isBehindAfter(gapAt) {
  const pace = new Pace();
  for (let frame = 0, now = 0; frame < 300; frame++) {
    now += gapAt(frame);
    pace.frame(now);
  }
  return pace.isBehind;
}

test('a machine that keeps up, but for a pause and the odd late frame, keeps every effect', () => {
  expect(isBehindAfter((frame) => (frame === 70 ? 5000 : frame % 40 === 0 ? 33 : 16.7))).toBe(false);
});

test('one that drops to fifty frames a second is spared, and stays so', () => {
  expect(isBehindAfter((frame) => (frame < 130 && frame % 5 === 0 ? 33 : 16.7))).toBe(true);
});
