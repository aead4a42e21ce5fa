import { expect, test } from 'vitest';
import { Desk } from '#support/desk';

test('held keys become held actions', async () => {
  const desk = new Desk();
  desk.keyDown('KeyD');
  desk.keyDown('ShiftLeft');
  expect(await desk.play()).toBe('right run');
  desk.keyUp('ShiftLeft');
  expect(await desk.play()).toBe('right');
});

test('a tap shorter than a tick counts for one tick, however many frames pass before it', async () => {
  const desk = new Desk();
  desk.tapKey('Space');
  await desk.frames(4);
  expect([desk.tick(), desk.tick()]).toEqual(['jump', '']);
});

test('letting go and pressing again between two ticks is a fresh press', async () => {
  const desk = new Desk();
  desk.keyDown('Space');
  expect(await desk.play()).toBe('jump');
  desk.keyUp('Space');
  desk.tapKey('Space');
  await desk.frames();
  expect([desk.tick(), desk.tick(), desk.tick()]).toEqual(['', 'jump', '']);
});

test('a second key for an action already held does not interrupt it', async () => {
  const desk = new Desk();
  desk.keyDown('KeyD');
  await desk.play();
  desk.keyDown('ArrowRight');
  expect(await desk.play()).toBe('right');
});

test('of two opposite directions the newer wins, and the older returns when it is let go', async () => {
  const desk = new Desk();
  desk.keyDown('KeyD');
  await desk.play();
  desk.keyDown('KeyA');
  expect(await desk.play()).toBe('left');
  desk.keyUp('KeyA');
  expect(await desk.play()).toBe('right');
});

test('letting go of one Shift leaves the other held', async () => {
  const desk = new Desk();
  desk.keyDown('ShiftLeft');
  desk.tapKey('ShiftRight');
  expect([await desk.play(), await desk.play()]).toEqual(['run', 'run']);
});

test('Windows reports only the last of two Shifts to come up, and that lets go of both', async () => {
  const desk = new Desk();
  desk.keyDown('ShiftLeft');
  desk.keyDown('ShiftRight');
  await desk.play();
  desk.fire('keyup', { code: 'ShiftRight', shiftKey: false });
  expect(await desk.play()).toBe('');
});

test.each([
  ['has no Gamepad API', undefined],
  [
    'forbids it',
    () => {
      throw new DOMException('Disallowed by permissions policy', 'SecurityError');
    },
  ],
])('the keyboard plays in a browser that %s', async (_, getGamepads) => {
  const desk = new Desk();
  Object.assign(desk.window.navigator, { getGamepads });
  desk.keyDown('KeyD');
  expect(await desk.play()).toBe('right');
});

test('losing the focus with a key down releases everything and asks for a pause', async () => {
  const desk = new Desk();
  desk.settings.toggles.block = true;
  const pad = await desk.plug(0);
  pad.hold('west');
  desk.keyDown('KeyD');
  desk.tapKey('KeyK');
  expect(await desk.play()).toBe('right fire block');
  desk.fire('blur');
  expect(await desk.heard()).toEqual(['focus-lost']);
  expect(desk.tick()).toBe('');
});

test('on AZERTY, keys bind by position and prompts show the letters printed on them', async () => {
  const desk = new Desk({ KeyW: 'z', KeyA: 'q', KeyQ: 'a', Digit1: '&', Quote: 'ù' });
  desk.keyDown('KeyA', { key: 'q' });
  expect(await desk.play()).toBe('left');
  const labels = ['KeyW', 'KeyA', 'KeyQ', 'Digit1', 'Quote', 'Space'].map((code) =>
    desk.input.keyLabels.of(code),
  );
  expect(labels).toEqual(['Z', 'Q', 'A', '1', 'Ù', 'Space']);
});

test('where the browser will not tell the layout, a Dvorak key names itself once pressed', () => {
  const desk = new Desk();
  expect(desk.input.keyLabels.of('KeyW')).toBe('W');
  desk.keyDown('KeyW', { key: ',' });
  expect(desk.input.keyLabels.of('KeyW')).toBe(',');
});

test('the browser keeps its shortcuts and loses only the keys of the game', async () => {
  const desk = new Desk();
  desk.mode = 'menu';
  expect(desk.keyDown('Enter', { altKey: true })).toBe(true);
  expect(desk.keyDown('F11')).toBe(true);
  expect(desk.keyDown('KeyR', { ctrlKey: true })).toBe(true);
  expect(await desk.heard()).toEqual([]);
  expect(desk.keyDown('Space')).toBe(false);
  expect(desk.keyDown('F1')).toBe(false);
});

test('pause can be rebound, and the change applies at once', async () => {
  const desk = new Desk();
  const { controls } = desk.settings;
  desk.settings.controls = { ...controls, keyboard: { ...controls.keyboard, pause: ['KeyP'] } };
  desk.tapKey('Escape');
  expect(await desk.heard()).toEqual([]);
  desk.tapKey('KeyP');
  expect(await desk.heard()).toEqual(['pause']);
});

test('a key that is typed into a field is left to the field', async () => {
  const desk = new Desk();
  // The desk's events are aimed at its window, so that stands for the field.
  Object.assign(desk.window, { matches: (selector) => selector.includes('textarea') });
  expect(desk.keyDown('KeyD')).toBe(true);
  expect(await desk.play()).toBe('');
});
