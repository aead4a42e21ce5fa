import { describe, expect, it } from 'vitest';
import { findBlindPushes } from '#solver/audit/blind-pushes';
import { thing } from '#support/scene';
import { gate, lever, logOf } from './routes';

const blindOn = (things, ...lines) =>
  findBlindPushes(logOf({ things }, ...lines)).map(({ echo, object }) => [echo.tick, object.type]);

const errand = ['1 push', '200 right run', '1 pop'];

describe('a push is blind', () => {
  it('if its switch or key lies beyond the picture', () => {
    expect(blindOn([lever(41)], ...errand)).toEqual([]);
    expect(blindOn([lever(44)], ...errand)).toEqual([[1, 'switch']]);
    expect(blindOn([thing('key', [44, 19])], ...errand)).toEqual([[1, 'key']]);
  });

  it('by where the camera looks, and not by distance', () => {
    const pushFacing = (way) =>
      findBlindPushes(logOf({ spawn: [40, 19], things: [lever(60)] }, `1 ${way}`, '120', ...errand));
    expect([pushFacing('right').length, pushFacing('left').length]).toEqual([0, 1]);
  });

  it('once, for the furthest of several things', () => {
    const [blind, ...others] = findBlindPushes(
      logOf({ things: [lever(45), thing('key', [52, 19])] }, ...errand),
    );
    // The picture ends 26 pixels of lead past half its width from the spawn, at 674.
    expect([blind.object.type, blind.gap, others]).toEqual(['key', 52 * 16 - 674, []]);
  });

  it('only for what is done while its echo is the newest', () => {
    const lines = ['1 push', '100 right run', '1 push', '100 right run', '1 pop', '6', '1 pop'];
    expect(blindOn([lever(50)], ...lines)).toEqual([]);
  });

  it('only if its echo is spent', () => {
    expect(blindOn([lever(50)], '1 push', '200 right run')).toEqual([]);
  });

  it('if the door that a called echo opens is out of sight', () => {
    const plate = lever(20, 19, { style: 'plate' });
    const lines = ['1 push', '60 right run', '1 call', '20'];
    expect(blindOn([plate, gate(38)], ...lines)).toEqual([]);
    expect(blindOn([plate, gate(50)], ...lines)).toEqual([[1, 'door']]);
  });

  it('if the relay that it is spent in is out of sight', () => {
    expect(blindOn([thing('relay', [55, 15, 12, 5])], ...errand)).toEqual([[1, 'relay']]);
  });
});

it('an echo banks a move unless the hero only stands, runs or swims', () => {
  const banksMove = (line, options = {}) =>
    logOf(options, '20 right run', line, `1 push ${line.replace(/^\d+/, '')}`).echoes[0].banksMove;
  expect(['30', '9 right run'].map((line) => banksMove(line))).toEqual([false, false]);
  expect(banksMove('9 right', { water: [[0, 10, 60, 10]] })).toBe(false);
  const moves = ['9 jump', '4 right run down', '30 down', '50 fire', '20 block'];
  expect(moves.filter((line) => !banksMove(line))).toEqual([]);
});
