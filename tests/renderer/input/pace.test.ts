import { expect, test } from 'vitest';
import { defaultControls, withProfile } from '#controls/controls';
import { Desk } from '#support/desk';

function deskWith(alwaysRun: boolean) {
  const desk = new Desk();
  desk.settings.controls = { ...defaultControls, alwaysRun };
  return desk;
}

test.each([
  [true, ['right run', 'right']],
  [false, ['right', 'right run']],
])('with Always run %s, a direction and then the run key hold %j', async (alwaysRun, held) => {
  const desk = deskWith(alwaysRun);
  desk.keyDown('KeyD');
  const first = await desk.play();
  desk.keyDown('ShiftLeft');
  expect([first, await desk.play()]).toEqual(held);
});

test('with Always run, the toggle switches walking on, and a fresh start runs again', async () => {
  const desk = deskWith(true);
  desk.settings.toggles.run = true;
  desk.keyDown('KeyD');
  desk.tapKey('ShiftLeft');
  expect([await desk.play(), await desk.play()]).toEqual(['right', 'right']);
  desk.input.releaseToggles();
  expect(await desk.play()).toBe('right run');
});

test.each([
  [true, 0.4, 'right'],
  [true, 0.7, 'right run'],
  [false, 0.7, 'right'],
  [false, 1, 'right run'],
])('with Always run %s, a tilt of %d holds "%s"', async (alwaysRun, tilt, held) => {
  const desk = deskWith(alwaysRun);
  (await desk.plug(0)).axes[0] = tilt;
  expect(await desk.play()).toBe(held);
});

test.each([true, false])(
  'a pad with no run button can run by D-pad or untilted stick (%s)',
  async (alwaysRun) => {
    const desk = deskWith(alwaysRun);
    const pad = await desk.plug(0);
    pad.hold('dpadLeft');
    expect(await desk.play()).toBe('left run');
    pad.release('dpadLeft');
    pad.axes[0] = 0.4;
    desk.settings.controls = withProfile(desk.settings.controls, desk.input.seating.pads[0].model, {
      tiltToRun: false,
    });
    expect(await desk.play()).toBe('right run');
  },
);

test('U, I and O are second keys for the verbs', async () => {
  const desk = new Desk();
  for (const key of ['KeyU', 'KeyI', 'KeyO']) desk.keyDown(key);
  expect(await desk.play()).toBe('push pop call');
});
