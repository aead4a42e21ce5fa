import { expect, test } from 'vitest';
import { Desk } from '#support/desk';
import { Scene } from '#support/scene';

test.each([
  ['run', 'ShiftLeft'],
  ['block', 'KeyK'],
] as const)('with %s as a toggle, one press starts it and the next ends it', async (action, key) => {
  const desk = new Desk();
  desk.settings.toggles[action] = true;
  desk.tapKey(key);
  for (let tick = 0; tick < 60; tick++) expect(await desk.play()).toBe(action);
  desk.keyDown(key);
  expect([await desk.play(), await desk.play()]).toEqual(['', '']);
});

test('a fresh start lets go of what is toggled, but not of what is held', async () => {
  const desk = new Desk();
  desk.settings.toggles.block = true;
  desk.tapKey('KeyK');
  desk.keyDown('KeyD');
  expect(await desk.play()).toBe('right block');
  desk.input.releaseToggles();
  expect(await desk.play()).toBe('right');
});

/** Taps keys, some ticks apart, for a real hero with the Charge toggle on. Returns the attacks made. */
async function attacks(keys: string[], ticksApart: number, options = {}) {
  const desk = new Desk();
  desk.settings.toggles.charge = true;
  const { world } = new Scene(options);
  desk.heroes = world.heroes;
  const events: string[] = [];
  for (const key of keys) {
    desk.tapKey(key);
    for (let tick = 0; tick < ticksApart; tick++) {
      await desk.frames();
      world.step(desk.commands());
      events.push(...world.events.map(({ type }) => type));
    }
  }
  return events.filter((type) => ['fire', 'fireCharged', 'slash'].includes(type));
}

const fourTaps = Array(4).fill('KeyJ');

test('with charge as a toggle, a tap fires and charges, and a tap on a full charge releases it', async () => {
  expect(await attacks(fourTaps, 70)).toEqual(['fire', 'fireCharged', 'fire', 'fireCharged']);
});

test('with charge as a toggle, every quick tap still fires', async () => {
  expect(await attacks(fourTaps, 20)).toEqual(Array(4).fill('fire'));
});

test('before Charge is found, every tap fires', async () => {
  expect(await attacks(fourTaps, 70, { moves: ['fire'] })).toEqual(Array(4).fill('fire'));
});

test('with the blade, every tap slashes', async () => {
  expect(await attacks(['KeyR', ...fourTaps], 70)).toEqual(Array(4).fill('slash'));
});
