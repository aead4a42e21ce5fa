import { describe, expect, it } from 'vitest';
import { TickClock } from '#app/tick-clock';

/** The ticks that each frame gets, on a display of a steady rate whose timestamps are off by up to `jitter`. */
function watch({ hertz = 60, seconds = 10, speed = 1, jitter = 0 }) {
  const clock = new TickClock();
  return Array.from({ length: hertz * seconds + 1 }, (_, frame) =>
    clock.advance(5000 + (frame * 1000) / hertz + Math.sin(frame) * jitter, speed),
  ).slice(1);
}

const sum = (ticks: number[]) => ticks.reduce((total, each) => total + each, 0);

describe('the tick clock', () => {
  it.each([15, 30, 60, 75, 144, 240])('runs 60 ticks a second on a %i Hz display', (hertz) => {
    expect(sum(watch({ hertz }))).toBe(600);
  });

  it.each([0.5, 0.75, 0.9])('runs %f as many ticks at that game speed', (speed) => {
    expect(sum(watch({ hertz: 144, speed }))).toBe(600 * speed);
  });

  it('gives every frame of a jittery 60 Hz display exactly one tick', () => {
    expect(new Set(watch({ jitter: 2 }))).toEqual(new Set([1]));
  });

  it('takes one tick after a stall, and owes nothing afterwards', () => {
    const clock = new TickClock();
    const ticks = [0, 5000, 5017, 5033].map((now) => clock.advance(now, 1));
    expect(ticks).toEqual([0, 1, 1, 1]);
  });

  it('moves the picture on evenly between ticks', () => {
    const clock = new TickClock();
    let ticks = 0;
    const shown = Array.from({ length: 20 }, (_, frame) => {
      ticks += clock.advance((frame * 1000) / 240, 1);
      return ticks + clock.interpolation;
    });
    for (const [frame, moment] of shown.entries()) expect(moment).toBeCloseTo(0.5 + frame / 4);
  });
});
