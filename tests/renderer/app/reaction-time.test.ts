import { expect, test } from 'vitest';
import { ReactionTime } from '#app/reaction-time';

test.each(['echoPop', 'echoRelay', 'echoCall'])(
  '%s slows time, which is back to full in about a second',
  (type) => {
    const time = new ReactionTime();
    time.watch([{ type: 'echoPush' }]);
    expect(time.speed).toBe(1);
    time.watch([{ type }]);
    expect(time.speed).toBeCloseTo(0.3);
    let seconds = 0;
    for (; time.speed < 1; time.watch([])) seconds += 1 / 60 / time.speed;
    expect(seconds).toBeCloseTo(1.1, 1);
  },
);
