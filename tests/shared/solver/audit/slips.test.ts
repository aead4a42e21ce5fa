import { describe, expect, it } from 'vitest';
import { bit, command } from '#shared/command';
import { jitter, timingErrors } from '#solver/audit/jitter';
import { measureSlips } from '#solver/audit/slips';
import { script } from '#support/scene';
import { logOf } from './routes';

const commandsOf = (...lines) => script(...lines).map(([first]) => first);
const inTurn =
  (...errors) =>
  () =>
    errors.shift();

describe('jitter', () => {
  it('errs by 40 ms, as often early as late', () => {
    const errors = Array.from({ length: 20_000 }, timingErrors(1)).map((ticks) => (ticks * 1000) / 60);
    const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
    expect(Math.abs(mean(errors))).toBeLessThan(1);
    expect(Math.abs(Math.sqrt(mean(errors.map((error) => error * error))) - 40)).toBeLessThan(1);
  });

  it('moves each press and release by itself', () => {
    const moved = jitter(commandsOf('5', '10 right jump', '5'), 0, inTurn(-2, 0, 1, 3));
    expect(moved).toEqual(commandsOf('3', '3 right', '9 right jump', '3 jump', '2'));
  });

  it('loses no tap, and leaves what was already held', () => {
    const moved = jitter(commandsOf('5 run', '2 run jump', '8 run'), bit.run, inTurn(4, -4));
    expect(moved).toEqual(commandsOf('9 run', '1 run jump', '5 run'));
  });

  it('keeps an early shot aimed', () => {
    expect(jitter(commandsOf('5', '6 fire aim=45'), 0, inTurn(-2))[3]).toEqual({
      ...command('fire'),
      aim: 45,
    });
  });
});

describe('slips', () => {
  /** One running jump, over a pit of spikes that is so many tiles wide. */
  const leap = (tiles, ticks) =>
    logOf(
      { empty: [[30, 20, tiles, 3]], spikes: [[30, 22, tiles]] },
      `${ticks} right run`,
      '40 right run jump',
      '200 right run',
    );

  it('never happen on a jump with room to spare', () => {
    expect(measureSlips(leap(2, 38), 1)).toEqual({ rate: 0, deaths: [], worstPlaces: [] });
  });

  it('happen on a tight one, which is named as the worst place', () => {
    const { rate, worstPlaces } = measureSlips(leap(8, 52), 1);
    expect(rate).toBeGreaterThan(0.03);
    expect(rate).toBeLessThan(0.4);
    expect(Math.abs(worstPlaces[0].x / 16 - 35)).toBeLessThan(4);
  });

  it('follow from the seed alone', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => measureSlips(leap(8, 52), seed));
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });
});
