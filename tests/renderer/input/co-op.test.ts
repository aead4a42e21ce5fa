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

test('a pad that Steam shows twice acts once, and never joins as its own partner', async () => {
  const desk = new Desk();
  desk.mode = 'menu';
  const real = await desk.plug(0, padIds.playstation);
  const copy = await desk.plug(1);
  const pressOnBoth = async (button: 'south' | 'start') => {
    const heard = [];
    for (const value of [1, 0]) {
      real.hold(button, value);
      heard.push(...(await desk.heard()));
      copy.hold(button, value);
      heard.push(...(await desk.heard(5)));
    }
    return heard;
  };
  expect(await pressOnBoth('south')).toEqual(['confirm']);
  expect(await pressOnBoth('south')).toEqual(['confirm']);
  desk.mode = 'play';
  expect(await pressOnBoth('start')).toEqual(['pause']);
  expect(desk.input.inHand().family).toBe('playstation');
});

test('two pads taken for one, because their first presses coincided, are parted by the next', async () => {
  const desk = new Desk();
  const one = await desk.plug(0);
  const two = await desk.plug(1);
  one.hold('south');
  await two.tap('south');
  expect(desk.input.pad(1)).toBeUndefined();
  await one.tap('west');
  expect(await two.tap('start')).toEqual(['joined']);
});
