import { expect, test } from 'vitest';
import { defaultPadBindings } from '#controls/bindings';
import { withProfile } from '#controls/controls';
import type { GameEvent } from '#game/events';
import { Desk } from '#support/desk';
import { padIds } from '#support/simulated-pad';

test.each([
  [0.5, 0, 'right'],
  [-1, 0, 'left run'],
  [0.87, 0.5, 'right run'],
  [0.5, -0.5, 'right up'],
  [0.1, 0.7, 'down'],
])('the left stick at %f, %f holds "%s"', async (x, y, held) => {
  const desk = new Desk();
  await desk.plug(0, padIds.xbox, [x, y, 0, 0]);
  expect(await desk.play()).toBe(held);
});

test('a stick that rests off centre neither walks, aims, scrolls nor takes over the prompts', async () => {
  const desk = new Desk();
  await desk.plug(0, padIds.xbox, [0.17, -0.15, -0.2, 0.2]);
  await desk.frames();
  expect(desk.commands()).toEqual([{ held: 0, aim: null }]);
  desk.mode = 'menu';
  expect(await desk.heard(60)).toEqual([]);
  expect(desk.input.inHand().device).toBe('keyboard');
});

test('a stick trembling at the edge of its dead zone does not stutter', async () => {
  const desk = new Desk();
  const { axes } = await desk.plug(0);
  for (const x of [0.26, 0.24, 0.26, 0.23]) {
    axes[0] = x;
    expect(await desk.play()).toBe('right');
  }
});

test("a model's dead zone and bindings are its own", async () => {
  const desk = new Desk();
  const bindings = { ...defaultPadBindings, jump: ['west' as const], fire: ['south' as const] };
  desk.settings.controls = withProfile(desk.settings.controls, '054c:0ce6', { moveDeadZone: 0.5, bindings });
  (await desk.plug(0, padIds.playstation, [0.4, 0, 0, 0])).hold('south');
  expect(await desk.play()).toBe('fire');
  await desk.unplug(0);
  (await desk.plug(0, padIds.xbox, [0.4, 0, 0, 0])).hold('south');
  expect(await desk.play()).toBe('right jump');
});

test('the right stick aims in whole degrees, unless it moves, and then the left one does', async () => {
  const desk = new Desk();
  await desk.plug(0, padIds.xbox, [0, 0.7, 0.8, -0.3]);
  expect(desk.commands()[0]?.aim).toBe(21);
  desk.settings.controls = withProfile(desk.settings.controls, padIds.xbox, {
    bindings: {
      ...defaultPadBindings,
      left: ['rightStickLeft'],
      right: ['rightStickRight'],
      up: ['rightStickUp'],
      down: ['rightStickDown'],
    },
  });
  expect(await desk.play()).toBe('right');
  expect(desk.commands()[0]?.aim).toBe(270);
});

test('a pad is ignored while another window has the focus', async () => {
  const desk = new Desk();
  desk.mode = 'menu';
  const pad = await desk.plug(0);
  desk.fire('blur');
  expect(await pad.tap('south')).toEqual(['focus-lost']);
  desk.fire('focus');
  expect(await pad.tap('south')).toEqual(['confirm']);
});

function rumble(desk: Desk, type: GameEvent['type'], source: number) {
  desk.input.rumble([{ type, source, x: 0, y: 0, dx: 0, dy: 0 }], (id) => (id === 7 ? 0 : undefined));
}

test('a pad rumbles for its own hero, as hard as the setting says, and a shot does not cut a blow short', async () => {
  const desk = new Desk();
  const pad = await desk.plug(0);
  await pad.tap('south');
  desk.settings.rumble = 0.5;
  rumble(desk, 'death', 99);
  rumble(desk, 'hurt', 7);
  rumble(desk, 'fire', 7);
  expect(pad.rumbles).toEqual([{ duration: 180, strongMagnitude: 0.375, weakMagnitude: 0.25 }]);
});

test('nothing rumbles at strength zero, on a pad that was put down, or on one with no motors', async () => {
  const desk = new Desk();
  const pad = await desk.plug(0);
  rumble(desk, 'hurt', 7);
  await pad.tap('south');
  desk.settings.rumble = 0;
  rumble(desk, 'hurt', 7);
  desk.settings.rumble = 1;
  Object.assign(pad.state, { vibrationActuator: null });
  rumble(desk, 'hurt', 7);
  expect(pad.rumbles).toEqual([]);
});

test("a call is felt, and the echo's own shot is not", async () => {
  const desk = new Desk();
  const pad = await desk.plug(0);
  await pad.tap('south');
  const byEcho = (type) => [{ type, source: -3, x: 0, y: 0, dx: 0, dy: 0, byEcho: true } as const];
  desk.input.rumble(byEcho('fireCharged'), () => 0);
  expect(pad.rumbles).toHaveLength(0);
  desk.input.rumble(byEcho('echoCall'), () => 0);
  expect(pad.rumbles).toHaveLength(1);
});
