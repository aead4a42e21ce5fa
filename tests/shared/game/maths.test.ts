import { expect, test } from 'vitest';
import { cosine, sine } from '#game/maths';

test('the portable sine and cosine agree with the built-in ones', () => {
  for (let turns = -3; turns < 3; turns += 0.013) {
    expect(sine(turns)).toBeCloseTo(Math.sin(2 * Math.PI * turns), 6);
    expect(cosine(turns)).toBeCloseTo(Math.cos(2 * Math.PI * turns), 6);
  }
});
