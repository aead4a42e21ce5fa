import { expect, test } from 'vitest';
import { FrameRateMonitor } from '#view/frame-rate-monitor';

function isTooSlowAfter(gapAt) {
  const monitor = new FrameRateMonitor();
  for (let frame = 0, now = 0; frame < 300; frame++) {
    now += gapAt(frame);
    monitor.recordFrame(now);
  }
  return monitor.isTooSlow;
}

test('a pause and the odd late frame do not mark a computer as too slow', () => {
  expect(isTooSlowAfter((frame) => (frame === 70 ? 5000 : frame % 40 === 0 ? 33 : 16.7))).toBe(false);
});

test('a computer that drops to fifty frames a second is marked as too slow, and stays so', () => {
  expect(isTooSlowAfter((frame) => (frame < 130 && frame % 5 === 0 ? 33 : 16.7))).toBe(true);
});
