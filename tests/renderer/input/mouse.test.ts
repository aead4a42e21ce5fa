import { expect, test } from 'vitest';
import { Desk } from '#support/desk';

/** The hero is at 740, 360 in the window. */
const upLeft = { clientX: 640, clientY: 260 };

async function aim(desk: Desk) {
  await desk.frames();
  return desk.commands()[0]?.aim;
}

test('a click fires toward the pointer, and the aim lapses soon after the button comes up', async () => {
  const desk = new Desk();
  desk.fire('pointerdown', { ...upLeft, button: 0, buttons: 1 });
  expect(await aim(desk)).toBe(135);
  expect(desk.tick()).toBe('fire');
  desk.fire('pointerup', { ...upLeft, button: 0, buttons: 0 });
  expect(await aim(desk)).toBe(135);
  for (let tick = 0; tick < 15; tick++) desk.tick();
  expect(await aim(desk)).toBeNull();
});

test('moving the mouse does not turn a hero who is only walking', async () => {
  const desk = new Desk();
  desk.fire('pointermove', { clientX: 0, clientY: 0 });
  desk.fire('pointermove', upLeft);
  desk.keyDown('KeyD');
  expect(await aim(desk)).toBeNull();
  desk.keyDown('KeyJ');
  expect(await aim(desk)).toBe(135);
});

test('a keyboard player whose pointer is resting, or was only jolted, aims by held direction', async () => {
  const desk = new Desk();
  desk.fire('pointermove', upLeft);
  desk.fire('pointermove', { clientX: 644, clientY: 263 });
  desk.keyDown('KeyJ');
  expect(await aim(desk)).toBeNull();
});

test('with mouse aim switched off, a click only fires', async () => {
  const desk = new Desk();
  desk.settings.controls = { ...desk.settings.controls, mouseAim: false };
  desk.fire('pointerdown', { ...upLeft, button: 0, buttons: 1 });
  expect(await aim(desk)).toBeNull();
  expect(desk.tick()).toBe('fire');
});

test('one button can be pressed and let go while the other is held', async () => {
  const desk = new Desk();
  desk.fire('pointerdown', { ...upLeft, button: 0, buttons: 1 });
  desk.fire('pointermove', { ...upLeft, button: 2, buttons: 3 });
  expect(await desk.play()).toBe('fire block');
  desk.fire('pointermove', { ...upLeft, button: 0, buttons: 2 });
  expect(await desk.play()).toBe('block');
});

test('the cursor hides while a pad is in use, and comes back when the mouse moves', async () => {
  const desk = new Desk();
  desk.mode = 'menu';
  desk.fire('pointermove', { clientX: 0, clientY: 0 });
  const pad = await desk.plug(0);
  expect(desk.page.cursor).toBe('arrow');
  await pad.tap('dpadDown');
  expect(desk.page.cursor).toBe('hidden');
  desk.fire('pointermove', upLeft);
  await desk.frames(200);
  expect(desk.page.cursor).toBe('arrow');
});
