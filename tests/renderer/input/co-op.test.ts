import { expect, test } from 'vitest';
import { Desk } from '#support/desk';
import { padIds } from '#support/simulated-pad';

async function twoOnPads() {
  const desk = new Desk();
  const one = await desk.plug(0);
  await one.tap('south');
  const two = await desk.plug(1);
  expect(await two.tap('start')).toEqual(['joined']);
  desk.tick();
  return { desk, one, two };
}

test('a lone player moves freely between keyboard and pad, and the prompts follow', async () => {
  const desk = new Desk();
  const pad = await desk.plug(0, padIds.playstation);
  desk.tapKey('Space');
  expect(await desk.play()).toBe('jump');
  expect(desk.input.inHand().family).toBe('keyboard');
  pad.hold('west');
  expect(await desk.play()).toBe('fire');
  expect(desk.input.inHand().family).toBe('playstation');
});

test('a keyboard player who picks up a pad and taps Start pauses; holding it brings in player two', async () => {
  const desk = new Desk();
  desk.tapKey('Space');
  const pad = await desk.plug(0);
  expect(await pad.tap('start')).toEqual(['pause']);
  pad.hold('start');
  expect(await desk.heard(40)).toEqual(['joined']);
  desk.tick();
  pad.hold('south');
  desk.keyDown('KeyA');
  expect(await desk.play()).toBe('left|jump');
});

test('someone who has only ever used a pad pauses with it at once, however long they hold Start', async () => {
  const desk = new Desk();
  (await desk.plug(0)).hold('start');
  expect([await desk.heard(), await desk.heard(60)]).toEqual([['pause'], []]);
});

test('Enter brings in player two on the keyboard while player one is on a pad', async () => {
  const desk = new Desk();
  desk.tapKey('Enter');
  expect(await desk.heard(3)).toEqual([]);
  const pad = await desk.plug(0);
  await pad.tap('south');
  desk.tick();
  desk.tapKey('Enter');
  expect(await desk.heard(3)).toEqual(['joined']);
  desk.keyDown('KeyD');
  pad.hold('west');
  expect(await desk.play()).toBe('fire|right');
});

test('two pads of one model each drive their own player, and either can pause', async () => {
  const { desk, one, two } = await twoOnPads();
  one.hold('dpadLeft');
  two.hold('south');
  expect(await desk.play()).toBe('left|jump');
  expect([await one.tap('start'), await two.tap('start')]).toEqual([['pause'], ['pause']]);
});

test('two players who happen to press together stay two players', async () => {
  const { desk, one, two } = await twoOnPads();
  for (let press = 0; press < 10; press++) {
    one.hold('south');
    await two.tap('south');
    one.release('south');
    await desk.frames();
  }
  desk.tick();
  desk.tick();
  two.hold('west');
  expect(await desk.play()).toBe('|fire');
});

test('a pad unplugged in play is missed, lets go of everything, and returns to its player', async () => {
  const { desk, two } = await twoOnPads();
  two.hold('dpadRight');
  expect(await desk.play()).toBe('|right');
  expect(await desk.unplug(1)).toEqual([{ type: 'pad-lost', player: 1 }]);
  expect(desk.tick()).toBe('|');
  const again = await desk.plug(2);
  expect(again.arrival).toEqual([{ type: 'pad-back', player: 1 }]);
  again.hold('south');
  expect(await desk.play()).toBe('|jump');
});

test('a pad that nobody is holding can go without a pause', async () => {
  const desk = new Desk();
  await (await desk.plug(0)).tap('south');
  desk.tapKey('Space');
  await desk.frames();
  expect(await desk.unplug(0)).toEqual([]);
  await (await desk.plug(0)).tap('south');
  expect(await desk.unplug(0)).toEqual([{ type: 'pad-lost', player: 0 }]);
});

test('when player two leaves, their commands stop, and they can join again', async () => {
  const { desk, one, two } = await twoOnPads();
  desk.input.leave();
  expect(await desk.heard(2)).toEqual(['left']);
  expect(desk.commands()).toHaveLength(1);
  expect(await one.tap('start')).toEqual(['pause']);
  expect(await two.tap('start')).toEqual(['joined']);
});

test('a friend wakes a second pad with A and joins with Start, while Start on the first pad pauses', async () => {
  const desk = new Desk();
  const one = await desk.plug(0);
  await one.tap('west');
  const two = await desk.plug(1);
  await two.tap('south');
  expect(await one.tap('start')).toEqual(['pause']);
  await two.tap('south');
  expect(await two.tap('start')).toEqual(['joined']);
  desk.tick();
  desk.tick();
  one.hold('dpadLeft');
  expect(await desk.play()).toBe('left|');
});

test('a friend joins with a tap even if player one has only just left the keyboard for a pad', async () => {
  const desk = new Desk();
  desk.tapKey('Space');
  const one = await desk.plug(0);
  await one.tap('west');
  const two = await desk.plug(1);
  await two.tap('south');
  expect([await one.tap('start'), await two.tap('start')]).toEqual([['pause'], ['joined']]);
});

test.each([[['pad', 'keyboard']], [['keyboard', 'pad']], [['keyboard', 'pad', 'keyboard']]])(
  'a lone keyboard player who once touched a pad (%j) stays alone on Enter',
  async (order) => {
    const desk = new Desk();
    const pad = await desk.plug(0);
    for (const device of order) {
      if (device === 'pad') await pad.tap('south');
      else desk.tapKey('KeyD');
      await desk.frames(2);
    }
    desk.tapKey('Enter');
    expect(await desk.heard(10)).toEqual([]);
  },
);

test.each(['keyboard', 'pad'])(
  'a lone player who moves from a %s to a pad for good pauses with it',
  async (from) => {
    const desk = new Desk();
    if (from === 'pad') await (await desk.plug(1)).tap('south');
    else desk.tapKey('Space');
    const pad = await desk.plug(0);
    pad.hold('dpadRight');
    await desk.frames(200);
    pad.hold('start');
    expect([await desk.heard(), await desk.heard(60)]).toEqual([['pause'], []]);
  },
);

test('a pad that was only walked with at half tilt is missed', async () => {
  const desk = new Desk();
  desk.tapKey('Space');
  const { axes } = await desk.plug(0);
  axes[0] = 0.5;
  await desk.frames(5);
  expect(await desk.unplug(0)).toEqual([{ type: 'pad-lost', player: 0 }]);
});

test("player one's pad is missed even if a friend has just woken another", async () => {
  const desk = new Desk();
  await (await desk.plug(0)).tap('south');
  await (await desk.plug(1)).tap('south');
  expect(await desk.unplug(0)).toEqual([{ type: 'pad-lost', player: 0 }]);
});

test('two pads keep their heroes when both press at once after a replug', async () => {
  const { desk, two } = await twoOnPads();
  await desk.unplug(0);
  const one = await desk.plug(0);
  for (let press = 0; press < 4; press++) await desk.tapOnAll([one, two], 'south');
  desk.tick();
  desk.tick();
  one.hold('dpadLeft');
  two.hold('dpadRight');
  expect(await desk.play()).toBe('left|right');
});

test("another model takes player two's waiting seat by Start, and not by being plugged in", async () => {
  const { desk, one } = await twoOnPads();
  await desk.unplug(1);
  desk.mode = 'menu';
  const other = await desk.plug(1, padIds.playstation);
  expect(other.arrival).toEqual([]);
  expect([await one.tap('start'), await other.tap('start')]).toEqual([['pause'], ['pad-back']]);
  desk.mode = 'play';
  other.hold('dpadDown');
  expect(await desk.play()).toBe('|down');
});

test('both players pressing Start in one frame pause once', async () => {
  const { desk, one, two } = await twoOnPads();
  expect(await desk.tapOnAll([one, two], 'start', 0)).toEqual(['pause']);
});

test("player two has no device to be prompted for while their pad is unplugged, and leaving then spares player one's", async () => {
  const { desk } = await twoOnPads();
  desk.tapKey('Space');
  await desk.play();
  await desk.unplug(1);
  await desk.heard(3);
  expect(desk.input.inHandOf(1)).toBeUndefined();
  desk.input.leave();
  await desk.heard(3);
  expect(desk.input.inHandOf(0).device).toBe('keyboard');
});
