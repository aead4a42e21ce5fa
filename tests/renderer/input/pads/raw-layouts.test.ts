import { expect, test } from 'vitest';
import { withProfile } from '#controls/controls';
import type { PadControl } from '#controls/pad-controls';
import { LayoutRecorder } from '#input/pads/layout-recorder';
import { Desk } from '#support/desk';
import { padIds } from '#support/simulated-pad';

const hat = (position: number) => position / 3.5 - 1;

/** A button's number, or an axis and the values that it passes through, ending at rest. */
type Gesture = number | [axis: number, ...values: (number | 'hold' | 'pause' | 'button')[]];

async function setUp(gestures: Partial<Record<PadControl, Gesture>>, axes = Array(10).fill(0)) {
  const desk = new Desk();
  const pad = await desk.plug(0, padIds.raw, axes);
  const recorder = new LayoutRecorder();
  const stop = desk.input.capture((now) => recorder.feed(pad.state, now));
  await desk.frames(15);
  const all: typeof gestures = {
    south: 2,
    east: 1,
    dpadUp: 12,
    dpadDown: 13,
    dpadLeft: 14,
    dpadRight: 15,
    ...gestures,
  };
  while (recorder.wanted && !recorder.cancelled) {
    const { step } = recorder;
    const gesture = all[recorder.wanted] ?? 2;
    if (typeof gesture === 'number') await pad.tap(gesture);
    else {
      const [axis, ...values] = gesture;
      for (const value of values) {
        if (typeof value === 'number') axes[axis] = value;
        if (value === 'button') await pad.tap(2);
        await desk.frames({ hold: 240, pause: 20 }[value] ?? 1);
      }
    }
    await desk.frames(15);
    expect(recorder.cancelled || recorder.step === step + 1).toBe(true);
  }
  stop();
  desk.settings.controls = withProfile(desk.settings.controls, padIds.raw, { layout: recorder.layout });
  // Drain the presses of the set-up.
  desk.tick();
  desk.tick();
  return { desk, pad, recorder };
}

function store(desk: Desk, model: string, profile: object) {
  desk.settings.controls = withProfile(desk.settings.controls, model, profile);
}

test('an idle raw device, such as pedals, is not offered the set-up, and moves nothing', async () => {
  const desk = new Desk();
  const pedals = await desk.plug(0, padIds.raw, [-1, 1, -1]);
  expect([...pedals.arrival, ...(await desk.frames(30))]).toEqual([]);
  expect(desk.commands()).toEqual([{ held: 0, aim: null }]);
  desk.mode = 'menu';
  pedals.axes[0] = 1;
  expect(await desk.heard(60)).toEqual([]);
});

test('a press on a raw pad offers the set-up and does nothing else, until it is done', async () => {
  const desk = new Desk();
  desk.mode = 'menu';
  const pad = await desk.plug(0, padIds.raw);
  expect([await pad.tap(0), await pad.tap(9)]).toEqual([['pad-needs-setup'], ['pad-needs-setup']]);

  const done = await setUp({});
  expect(await done.pad.tap(2)).toEqual([]);
});

test('once the set-up is declined, a raw pad is read by a guess, but pedals are not taken for a stick', async () => {
  const desk = new Desk();
  store(desk, padIds.raw, { setupDeclined: true });
  const pad = await desk.plug(0, padIds.raw);
  pad.axes[0] = -1;
  expect(await desk.play()).toBe('');
  pad.axes[0] = 0;
  expect(await pad.tap(0)).toEqual([]);
  desk.tick();
  pad.axes[0] = -1;
  expect(await desk.play()).toBe('left run');
});

test.each([
  ['standard', padIds.xbox, { south: { kind: 'button', index: 0 } }, 0],
  ['standard', padIds.xbox, { north: { kind: 'button', index: 0 } }, 0],
  ['raw', padIds.raw, { south: { kind: 'button', index: 7 } }, 7],
])('a %s pad works the menus though its stored layout has one button', async (_, id, layout, confirm) => {
  const desk = new Desk();
  desk.mode = 'menu';
  store(desk, id, { layout });
  const pad = await desk.plug(0, id);
  expect([await pad.tap(confirm), await pad.tap(1)]).toEqual([['confirm'], ['back']]);
  pad.axes[1] = 1;
  expect(await desk.heard()).toEqual(['down']);
});

test.each([
  ['rests at -1 and is held', -1, [0.2, 1, 'hold', 0.2, -1], -1],
  ['rests at 1 and is held', 1, [0.2, -1, 'hold', 1], 1],
  ['reads 0 at first and is held', 0, [1, 'hold', -1], -1],
  ['reads 0 at first, and then starts from -1', 0, [-0.9, -0.2, 0.5, 1, 0.2, -1], -1],
  ['reads 0 at first, starts from -1 and is held', 0, [-0.9, 1, 'hold', -1], -1],
  ['reads 0 at first and is pulled slowly', 0, [-0.9, 'pause', -0.05, 'pause', 1, 'pause', -1], -1],
  ['shows its rest long before it is pulled', 0, [-1, 'hold', 1, 'hold', -1], -1],
  ['reads 0 at first and rests at 1', 0, [0.05, -1, 1, 'hold', 'button'], 1],
] as const)('a trigger that %s is saved the right way round', async (_, atFirst, values, rest) => {
  const { recorder } = await setUp({ leftTrigger: [2, ...values] }, [0, 0, atFirst, 0]);
  expect(recorder.layout.leftTrigger).toEqual({ kind: 'axis', index: 2, rest, full: -rest });
});

test('two triggers that share an axis each get their half', async () => {
  const { recorder } = await setUp({ leftTrigger: [2, 1, 0, 'hold'], rightTrigger: [2, -1, 0, 'hold'] });
  expect(recorder.layout).toMatchObject({
    leftTrigger: { rest: 0, full: 1 },
    rightTrigger: { rest: 0, full: -1 },
  });
});

test('a stick is saved the right way round however long it is held, and if it springs past the middle', async () => {
  const { recorder } = await setUp({
    leftStickLeft: [0, -1, 'hold', 0],
    leftStickRight: [0, 1, 'hold', -0.6, 0],
  });
  expect(recorder.layout).toMatchObject({
    leftStickLeft: { rest: 0, full: -1 },
    leftStickRight: { rest: 0, full: 1 },
  });
});

test('buttons are found wherever they are, and those skipped stay unassigned', async () => {
  const { desk, pad, recorder } = await setUp({ west: 11 });
  expect(Object.keys(recorder.layout)).toEqual([
    'south',
    'east',
    'west',
    'dpadUp',
    'dpadDown',
    'dpadLeft',
    'dpadRight',
  ]);
  pad.hold(2);
  pad.hold(11);
  pad.hold(0);
  expect(await desk.play()).toBe('jump fire');
});

test('a hat on two axes, as on Linux, and a stick with its axis upside down', async () => {
  const { desk, pad } = await setUp({
    dpadUp: [7, -1, 0],
    dpadLeft: [6, -1, 0],
    dpadRight: [6, 1, 0],
    leftStickUp: [1, 0.3, 0.7, 1, 0.04],
    leftStickDown: [1, -0.6, -1, -0.03],
  });
  pad.axes.splice(6, 2, 1, -1);
  expect(await desk.play()).toBe('right up');
  pad.axes.fill(0);
  pad.axes[1] = -0.6;
  expect(await desk.play()).toBe('down');
});

test.each([9 / 7, -9 / 7, 23 / 7])(
  'a hat on one axis, which reads 0 at first and then rests at %f, gives diagonals too',
  async (hatAtRest) => {
    const { desk, pad } = await setUp({
      dpadUp: [9, hat(0), hatAtRest],
      dpadRight: [9, hat(2), hatAtRest],
      dpadDown: [9, hat(4), hatAtRest],
      dpadLeft: [9, hat(6), hatAtRest],
    });
    const held = [];
    for (const value of [0, hatAtRest, ...[0, 1, 2, 3, 4, 5, 6, 7].map(hat)]) {
      pad.axes[9] = value;
      held.push(await desk.play());
    }
    expect(held).toEqual([
      '',
      '',
      'up',
      'right up',
      'right',
      'right down',
      'down',
      'left down',
      'left',
      'left up',
    ]);
  },
);

test('triggers on axes that rest at -1, whether or not they show it before the first pull', async () => {
  const { desk, pad } = await setUp(
    { leftTrigger: [2, -0.3, 0.4, 1, -1], rightTrigger: [5, 0.05, 0.6, 1, -1] },
    [0, 0, -1, 0, 0, 0],
  );
  expect(await desk.play()).toBe('');
  pad.axes[5] = 0.8;
  pad.axes[2] = 0.8;
  expect(await desk.play()).toBe('pop call');
  pad.axes.fill(0);
  expect(await desk.play()).toBe('');
});

test('the second button recorded cancels, so that the pad alone can leave the set-up', async () => {
  const { recorder } = await setUp({ north: 1 });
  expect([recorder.cancelled, recorder.wanted]).toEqual([true, 'north']);
});
