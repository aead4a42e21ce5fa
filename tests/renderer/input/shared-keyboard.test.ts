import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { controlsSchema } from '#controls/controls';
import { defaultSharedKeyboard } from '#controls/shared-keyboard';
import { settingsMigrations, settingsSchema } from '#saves/settings';
import { Desk } from '#support/desk';

async function sharing() {
  const desk = new Desk();
  desk.input.join('shared-keyboard');
  await desk.frames(2);
  return desk;
}

test('the default layout gives no key two jobs, and uses no modifier or number pad', () => {
  const keys = Object.values(defaultSharedKeyboard).flatMap((half) => Object.values(half).flat());
  expect(new Set(keys).size).toBe(keys.length);
  expect(keys.filter((key) => /^(Shift|Control|Alt|Meta|Numpad|CapsLock)/.test(key))).toEqual([]);
});

test("each key works its own player's hero, and the other's not at all", async () => {
  const desk = await sharing();
  for (const [player, half] of [defaultSharedKeyboard.first, defaultSharedKeyboard.second].entries()) {
    for (const action of Object.keys(defaultSharedKeyboard.second)) {
      desk.tapKey(half[action][0]);
      expect(await desk.play()).toBe(player === 0 ? `${action}|` : `|${action}`);
    }
  }
});

test('both can hold keys at once, and each is prompted with their own', async () => {
  const desk = await sharing();
  for (const key of ['KeyA', 'Space', 'ArrowRight', 'KeyU']) desk.keyDown(key);
  expect(await desk.play()).toBe('left jump|right push');
  expect([0, 1].map((player) => desk.input.inHandOf(player).bindings.push)).toEqual([['KeyQ'], ['KeyU']]);
});

test('holding Enter in play shares the keyboard, and a tap, or a hold that began in a menu, does not', async () => {
  const desk = new Desk();
  desk.tapKey('KeyD');
  desk.tapKey('Enter');
  await desk.frames(40);
  desk.mode = 'menu';
  desk.keyDown('Enter');
  await desk.frames();
  desk.mode = 'play';
  expect(await desk.heard(40)).toEqual([]);
  desk.keyUp('Enter');
  desk.keyDown('Enter');
  expect(await desk.heard(40)).toEqual(['keyboard-shared', 'joined']);
});

test('when player two leaves, player one has their usual keys back, and none is stuck down', async () => {
  const desk = await sharing();
  desk.keyDown('ArrowLeft');
  await desk.play();
  desk.input.leave();
  await desk.frames(2);
  desk.keyUp('ArrowLeft');
  desk.tapKey('KeyJ');
  expect(await desk.play()).toBe('fire');
  desk.input.join('shared-keyboard');
  await desk.frames(2);
  expect(desk.tick()).toBe('|');
});

test("a press works a menu or pauses once, and losing the focus lets go of both players' keys", async () => {
  const desk = await sharing();
  desk.tapKey('Escape');
  desk.keyDown('ArrowLeft');
  expect(await desk.heard()).toEqual(['pause']);
  desk.fire('blur');
  expect(await desk.play()).toBe('|');
  desk.mode = 'menu';
  desk.tapKey('ArrowDown');
  desk.tapKey('KeyS');
  expect(await desk.heard()).toEqual(['down', 'down']);
});

test('while a screen asks for a second player, Start on a pad joins from its menu', async () => {
  const desk = new Desk();
  desk.mode = 'menu';
  const pad = await desk.plug(0);
  desk.input.invite();
  expect(await pad.tap('start')).toEqual(['joined']);
  expect(desk.input.seating.second).toBe(0);
});

test('settings of version 2 keep their bindings whole, and gain the shared layout', () => {
  const stored = JSON.parse(readFileSync('tests/fixtures/version-2/settings.json', 'utf8'));
  const migrated = settingsMigrations.slice(1).reduce((settings, migrate) => migrate(settings), stored);
  expect(v.parse(settingsSchema, migrated).controls).toEqual({
    ...stored.controls,
    sharedKeyboard: defaultSharedKeyboard,
  });
});

test('a bad key in the stored layout costs only that action its binding', () => {
  const { sharedKeyboard } = v.parse(controlsSchema, {
    sharedKeyboard: { second: { jump: ['KeyM'], pop: [7] } },
  });
  expect(sharedKeyboard).toEqual({
    ...defaultSharedKeyboard,
    second: { ...defaultSharedKeyboard.second, jump: ['KeyM'] },
  });
});
