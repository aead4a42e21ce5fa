import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { migrateSettings, settingsSchema } from '#saves/settings';
import { Desk } from '#support/desk';
import { padIds } from '#support/simulated-pad';

test.each([
  [padIds.xbox, padIds.xbox, 'nintendo', 'east'],
  [padIds.xbox, padIds.xbox, ' Nintendo', 'east'],
  [padIds.xbox, padIds.xbox, null, 'south'],
  [padIds.nintendo, '057e:2009', 'xbox', 'south'],
  [padIds.nintendo, '057e:2009', null, 'east'],
] as const)(
  '%s (%s), with the pictures %j in version 1, still confirms with %s',
  async (id, model, glyphs, button) => {
    const desk = new Desk();
    desk.mode = 'menu';
    const stored = { version: 1, controls: { pads: { [model]: { glyphs } } } };
    desk.settings.controls = v.parse(settingsSchema, migrateSettings(stored)).controls;
    expect(await (await desk.plug(0, id)).tap(button)).toEqual(['confirm']);
  },
);

test('everything else in a version 1 file is left as it was, known or not', () => {
  const pad = {
    glyphs: 'nintendo',
    bindings: { jump: ['west'] },
    layout: { south: { kind: 'button', index: 2 } },
  };
  const controls = { keyboard: { up: ['KeyE'] }, pads: { model: pad, other: { moveDeadZone: 0.5 } } };
  expect(migrateSettings({ version: 1, audio: { music: 0 }, note: 'mine', controls })).toMatchObject({
    version: 1,
    audio: { music: 0 },
    note: 'mine',
    controls: { ...controls, pads: { ...controls.pads, model: { ...pad, confirm: 'east' } } },
  });
});

test('a damaged controls section costs no more than it did, and still holds to run', () => {
  const readsTheSame = (junk) => {
    for (const controls of [junk, { pads: junk }, { pads: { model: junk } }]) {
      const before = v.parse(settingsSchema, { controls }).controls;
      const after = v.parse(settingsSchema, migrateSettings({ controls })).controls;
      expect(after).toMatchObject({ keyboard: before.keyboard, mouseAim: before.mouseAim, alwaysRun: false });
      expect(Object.keys(after.pads)).toEqual(Object.keys(before.pads));
    }
  };
  fc.assert(fc.property(fc.jsonValue(), readsTheSame), { seed: 1 });
});

test('a direction that version 1 saved backwards is put right, and a trigger is left alone', () => {
  const axis = (index: number, rest: number, full: number) => ({ kind: 'axis', index, rest, full });
  const layout = { leftStickUp: axis(1, 0, -1), leftStickDown: axis(1, 1, -1), leftTrigger: axis(2, 1, -1) };
  const { controls } = v.parse(
    settingsSchema,
    migrateSettings({ controls: { pads: { model: { layout } } } }),
  );
  expect(controls.pads.model.layout).toEqual({ ...layout, leftStickDown: axis(1, 0, 1) });
});
