import fc from 'fast-check';
import { expect, test } from 'vitest';
import { identifyPad } from '#controls/pad-identity';
import { emptySeating, type PadMessage, padAt, playerOf } from '#controls/seating';
import { Seats } from '#controls/seats';
import { padIds } from '#support/simulated-pad';

const plug = (index: number, id = padIds.xbox): PadMessage => ({
  type: 'connected',
  index,
  id,
  standard: true,
});
const unplug = (index: number): PadMessage => ({ type: 'disconnected', index });
const verdict = (index: number, copyOf: number | null): PadMessage => ({ type: 'verdict', index, copyOf });
const play: PadMessage = { type: 'switch', device: 0 };
const join: PadMessage = { type: 'join', device: 1 };

function after(...messages: PadMessage[]) {
  const seats = new Seats();
  return messages.map((message) => seats.handle(message)).at(-1);
}

function holders(...messages: PadMessage[]) {
  const seating = after(...messages);
  return Object.fromEntries(seating.pads.map(({ index }) => [index, playerOf(seating, index)]));
}

test('player one holds every pad but the one that player two joined with', () => {
  expect(holders(plug(0), plug(1), plug(2))).toEqual({ 0: 0, 1: 0, 2: 0 });
  expect(holders(plug(0), plug(1), plug(2), join)).toEqual({ 0: 0, 1: 1, 2: 0 });
});

test('two lost pads of one model return to their players by index, in either order', () => {
  const bothLost = [plug(0), plug(1), play, join, unplug(0), unplug(1)];
  expect(holders(...bothLost, plug(1), plug(0))).toEqual({ 0: 0, 1: 1 });
  expect(holders(...bothLost, plug(0), plug(1))).toEqual({ 0: 0, 1: 1 });
});

test('two lost pads of different models return to their players even if their indices are exchanged', () => {
  const bothLost = [plug(0), plug(1, padIds.playstation), play, join, unplug(0), unplug(1)];
  expect(holders(...bothLost, plug(0, padIds.playstation), plug(1))).toEqual({ 0: 1, 1: 0 });
});

test('a seat waits for a pad of its own model, unless its player has left', () => {
  const lost = [plug(0), plug(1), join, unplug(1)];
  expect(after(...lost, plug(2, padIds.nintendo)).second).toBe('unplugged');
  expect(after(...lost, plug(2)).second).toBe(2);
  expect(holders(...lost, { type: 'leave' }, plug(1))).toEqual({ 0: 0, 1: 0 });
});

test('a copy drives nobody and cannot join, until the verdict is revised or its original goes', () => {
  const doubled = [plug(0), plug(1), verdict(1, 0), join];
  expect(holders(...doubled)).toEqual({ 0: 0, 1: null });
  expect(holders(...doubled, verdict(1, null), join)).toEqual({ 0: 0, 1: 1 });
  expect(holders(...doubled, unplug(0))).toEqual({ 1: 0 });
});

test("the copy of player one's pad does not come back to player two's seat", () => {
  const pair = [plug(0, padIds.playstation), plug(1), plug(2), play, verdict(2, 0), join];
  const replug = [unplug(0), unplug(2), plug(0, padIds.playstation), plug(2)];
  expect(after(...pair, unplug(1), ...replug, ...replug)).toMatchObject({ first: 0, second: 'unplugged' });
});

test('a page that has reloaded starts with no pads and one player', () => {
  expect(after(plug(0), plug(1), play, join, { type: 'reset' })).toEqual(emptySeating);
});

test("whatever the page reports, only a join or a leave changes player two's device", () => {
  const index = fc.nat(3);
  const device = fc.oneof(index, fc.constant('keyboard'));
  const message = fc.oneof(
    fc.tuple(index, fc.constantFrom(padIds.xbox, padIds.nintendo)).map((pad) => plug(...pad)),
    index.map(unplug),
    fc.tuple(index, fc.option(index)).map((pads) => verdict(...pads)),
    fc.record({ type: fc.constantFrom('switch', 'join', 'leave'), device }),
  );
  const holds = (messages) => {
    const seats = new Seats();
    let before = emptySeating;
    for (const message of messages) {
      const seating = seats.handle(message);
      const allowed = {
        join: message.device,
        leave: null,
        disconnected: before.second === message.index ? 'unplugged' : before.second,
        connected: before.second === 'unplugged' ? message.index : before.second,
      };
      expect([before.second, allowed[message.type]]).toContain(seating.second);
      for (const [player, seat] of [seating.first, seating.second].entries()) {
        if (seat !== null && seat !== 'unplugged') expect(playerOf(seating, seat)).toBe(player);
      }
      for (const { copyOf } of seating.pads)
        if (copyOf !== null) expect(padAt(seating, copyOf).copyOf).toBeNull();
      before = seating;
    }
  };
  fc.assert(fc.property(fc.array(message, { maxLength: 60, size: 'max' }), holds), { seed: 11 });
});

test.each([
  [padIds.xbox, { model: padIds.xbox, name: 'Xbox 360 Controller', family: 'xbox' }],
  [padIds.nintendo, { model: '057e:2009', name: 'Pro Controller', family: 'nintendo' }],
  ['Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)', { family: 'playstation' }],
  ['DualSense Wireless Controller (STANDARD GAMEPAD)', { family: 'playstation' }],
])('%s is recognised', (id, identity) => {
  expect(identifyPad(id, true)).toMatchObject(identity);
});
