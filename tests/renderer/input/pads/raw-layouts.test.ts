import { expect, test } from 'vitest';
import { withProfile } from '#controls/controls';
import type { PadControl } from '#controls/pad-controls';
import { LayoutRecorder } from '#input/pads/layout-recorder';
import { Desk } from '#support/desk';
import { padIds } from '#support/simulated-pad';

const hatAtRest = 9 / 7;
const hat = (position: number) => position / 3.5 - 1;

/** A button's number, or an axis and the values that it passes through, ending at rest. */
type Gesture = number | [axis: number, ...values: number[]];

async function setUp(gestures: Partial<Record<PadControl, Gesture>>, axes = Array(10).fill(0)) {
  const desk = new Desk();
  const pad = await desk.plug(0, padIds.raw, axes);
  const recorder = new LayoutRecorder();
  const stop = desk.input.capture((now) => recorder.feed(pad.state, now));
  await desk.frames(15);
  const all: typeof gestures = { south: 2, east: 1, ...gestures };
  while (recorder.wanted && !recorder.cancelled) {
    const { step } = recorder;
    const gesture = all[recorder.wanted] ?? 2;
    if (typeof gesture === 'number') await pad.tap(gesture);
    else {
      const [axis, ...values] = gesture;
      for (const value of values) {
        axes[axis] = value;
        await desk.frames(value === values.at(-2) ? 20 : 1);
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

test('a pad with no standard mapping is accepted, and the set-up is offered until it has been done', async () => {
  const desk = new Desk();
  const pad = await desk.plug(0, padIds.raw, [-1, 0, -1, -1]);
  expect(pad.arrival).toMatchObject([{ type: 'pad-needs-setup', pad: { name: 'USB Joystick' } }]);
  pad.hold(0);
  expect(await desk.play()).toBe('left run jump');
  expect(desk.commands()[0]?.aim).toBeNull();

  const done = await setUp({});
  await done.desk.unplug(0);
  expect((await done.desk.plug(0, padIds.raw)).arrival).toEqual([{ type: 'pad-back', player: 0 }]);
});

test('buttons are found wherever they are, and those skipped stay unassigned', async () => {
  const { desk, pad, recorder } = await setUp({ west: 11 });
  expect(Object.keys(recorder.layout)).toEqual(['south', 'east', 'west']);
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

test('a hat on one axis, which reads 0 until first touched, gives diagonals too', async () => {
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
});

test('triggers on axes that rest at -1, whether or not they show it before the first pull', async () => {
  const { desk, pad } = await setUp(
    { leftTrigger: [2, -0.3, 0.4, 1, -1], rightTrigger: [5, 0.05, 0.6, 1, -1] },
    [0, 0, -1, 0, 0, 0],
  );
  expect(await desk.play()).toBe('');
  pad.axes[5] = 0.8;
  pad.axes[2] = 0.8;
  expect(await desk.play()).toBe('run pop');
  pad.axes.fill(0);
  expect(await desk.play()).toBe('');
});

test('the second button recorded cancels, so that the pad alone can leave the set-up', async () => {
  const { recorder } = await setUp({ north: 1 });
  expect([recorder.cancelled, recorder.wanted]).toEqual([true, 'north']);
});
