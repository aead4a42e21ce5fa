import { beforeEach, expect, test } from 'vitest';
import { withProfile } from '#controls/controls';
import { Desk } from '#support/desk';
import { padIds } from '#support/simulated-pad';

let desk: Desk;

beforeEach(() => {
  desk = new Desk();
  desk.mode = 'menu';
});

test('a held direction moves once, waits, and then repeats; confirm never repeats', async () => {
  desk.keyDown('ArrowDown');
  expect(await desk.heard(20)).toEqual(['down']);
  expect(await desk.heard(20)).toEqual(['down', 'down', 'down']);
  desk.keyUp('ArrowDown');
  desk.keyDown('Enter');
  expect(await desk.heard(60)).toEqual(['confirm']);
});

test('a direction still held from play does not scroll the pause menu', async () => {
  desk.mode = 'play';
  desk.keyDown('KeyS');
  await desk.frames();
  desk.mode = 'menu';
  expect(await desk.heard(60)).toEqual([]);
});

test('the button that confirmed a menu does not jump until it is pressed again', async () => {
  desk.keyDown('KeyD');
  desk.keyDown('Space');
  await desk.frames();
  desk.mode = 'play';
  expect(desk.tick()).toBe('right');
  expect(await desk.play()).toBe('right');
  desk.keyUp('Space');
  desk.keyDown('Space');
  expect(await desk.play()).toBe('right jump');
});

test('a charge held through a pause is still held after it', async () => {
  desk.mode = 'play';
  desk.keyDown('KeyJ');
  await desk.play();
  desk.mode = 'menu';
  await desk.frames(5);
  desk.mode = 'play';
  expect(await desk.play()).toBe('fire');
});

test('Esc pauses in play, and in a menu only goes back', async () => {
  desk.tapKey('Escape');
  expect(await desk.heard()).toEqual(['back']);
  desk.mode = 'play';
  desk.tapKey('Escape');
  expect(await desk.heard()).toEqual(['pause']);
});

test('the keys that a player walks with move the selection, ahead of turning tabs', async () => {
  desk.tapKey('KeyE');
  expect(await desk.heard()).toEqual(['nextTab']);
  const { controls } = desk.settings;
  desk.settings.controls = { ...controls, keyboard: { ...controls.keyboard, up: ['KeyE'], pop: ['KeyT'] } };
  desk.tapKey('KeyE');
  expect(await desk.heard()).toEqual(['up']);
});

test('any pad works the menus, and A confirms wherever its maker put it', async () => {
  const xbox = await desk.plug(0);
  const nintendo = await desk.plug(1, padIds.nintendo);
  expect(await xbox.tap('south')).toEqual(['confirm']);
  expect(await nintendo.tap('east')).toEqual(['confirm']);
  expect(await nintendo.tap('south')).toEqual(['back']);
});

test('a stick pushed near a diagonal moves the selection one way only', async () => {
  const { axes } = await desk.plug(0);
  axes.splice(0, 2, 0.65, 0.75);
  expect(await desk.heard(5)).toEqual(['down']);
});

test('while a binding is being captured, presses neither work the menu nor pause', async () => {
  const pad = await desk.plug(0);
  const captured: string[] = [];
  const stop = desk.input.capture(() =>
    captured.push(...desk.input.sources.flatMap((s) => s.deliberate.pressed)),
  );
  expect([...(await pad.tap('south')), ...(await pad.tap('start'))]).toEqual([]);
  expect(captured).toEqual(['south', 'start']);
  stop();
  expect(await pad.tap('south')).toEqual(['confirm']);
});

test('button pictures do not change which button confirms, which is a choice of its own', async () => {
  const pad = await desk.plug(0);
  desk.settings.controls = withProfile(desk.settings.controls, padIds.xbox, { glyphs: 'nintendo' });
  expect([await pad.tap('south'), await pad.tap('east')]).toEqual([['confirm'], ['back']]);
  desk.settings.controls = withProfile(desk.settings.controls, padIds.xbox, { confirm: 'east' });
  expect([await pad.tap('south'), await pad.tap('east')]).toEqual([['back'], ['confirm']]);
});
