import { expect, test } from 'vitest';
import { identifyPad } from '#controls/pad-identity';
import { emptyRoster, type PadMessage, playerOf, updateRoster } from '#controls/roster';
import { padIds } from '#support/simulated-pad';

const plug = (index: number, id = padIds.xbox): PadMessage => ({
  type: 'connected',
  index,
  id,
  standard: true,
});
const unplug = (index: number): PadMessage => ({ type: 'disconnected', index, inHand: true });
const join: PadMessage = { type: 'join', device: 1 };

function holders(...messages: PadMessage[]) {
  const roster = messages.reduce(updateRoster, emptyRoster);
  return Object.fromEntries(roster.pads.map(({ index }) => [index, playerOf(roster, index)]));
}

test('player one holds every pad but the one that player two joined with', () => {
  expect(holders(plug(0), plug(1), plug(2))).toEqual({ 0: 0, 1: 0, 2: 0 });
  expect(holders(plug(0), plug(1), plug(2), join)).toEqual({ 0: 0, 1: 1, 2: 0 });
});

test('two lost pads of one model return to their players by index, in either order', () => {
  const bothLost = [plug(0), plug(1), join, unplug(0), unplug(1)];
  expect(holders(...bothLost, plug(1), plug(0))).toEqual({ 0: 0, 1: 1 });
  expect(holders(...bothLost, plug(0), plug(1))).toEqual({ 0: 0, 1: 1 });
});

test('two lost pads of different models return to their players even if their indices are exchanged', () => {
  const bothLost = [plug(0), plug(1, padIds.playstation), join, unplug(0), unplug(1)];
  expect(holders(...bothLost, plug(0, padIds.playstation), plug(1))).toEqual({ 0: 1, 1: 0 });
});

test('another model stands in for a lost pad, unless its player has left', () => {
  const lost = [plug(0), plug(1), join, unplug(1)];
  expect(holders(...lost, plug(2, padIds.nintendo))).toEqual({ 0: 0, 2: 1 });
  expect(holders(...lost, { type: 'leave' }, plug(1))).toEqual({ 0: 0, 1: 0 });
});

test('a twin drives nobody and cannot join, until its original goes', () => {
  const twins: PadMessage[] = [plug(0), plug(1), { type: 'twin', index: 1, of: 0 }, join];
  expect(holders(...twins)).toEqual({ 0: 0, 1: null });
  expect(holders(...twins, unplug(0))).toEqual({ 1: 0 });
});

test('a page that has reloaded starts with no pads and one player', () => {
  expect([plug(1), join, { type: 'reset' } as const].reduce(updateRoster, emptyRoster)).toEqual(emptyRoster);
});

test.each([
  [padIds.xbox, { model: padIds.xbox, name: 'Xbox 360 Controller', family: 'xbox' }],
  [padIds.nintendo, { model: '057e:2009', name: 'Pro Controller', family: 'nintendo' }],
  ['Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)', { family: 'playstation' }],
  ['DualSense Wireless Controller (STANDARD GAMEPAD)', { family: 'playstation' }],
])('%s is recognised', (id, identity) => {
  expect(identifyPad(id, true)).toMatchObject(identity);
});
