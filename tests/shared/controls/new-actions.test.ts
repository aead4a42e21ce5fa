import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bindables, defaultKeyBindings, defaultPadBindings } from '#controls/bindings';
import { profileFor } from '#controls/controls';
import { padButtons } from '#controls/pad-controls';
import { openSaves } from '#support/memory-store';

const fixture = (name) => readFileSync(`${import.meta.dirname}/../../fixtures/version-1/${name}`, 'utf8');
const controlsIn = (files) => openSaves(files).settings.value.controls;
const upgraded = (controls) => controlsIn({ 'settings.json': JSON.stringify({ version: 1, controls }) });
const added = ['call', 'survey', 'retry'];

test('a new player always runs, also once they have progress', () => {
  const files = {};
  openSaves(files).progress.change([{ type: 'opening-seen' }]);
  const controls = controlsIn(files);
  expect(controls).toMatchObject({ alwaysRun: true, keyboard: defaultKeyBindings });
  expect(profileFor(controls, 'any').bindings).toEqual(defaultPadBindings);
});

test('stored settings keep hold-to-run, and the new actions get what is free on each device', () => {
  const controls = controlsIn({ 'settings.json': fixture('settings.json') });
  expect(controls).toMatchObject({
    alwaysRun: false,
    keyboard: { push: ['KeyQ'], call: ['KeyF', 'KeyO'], survey: ['Tab'], retry: ['Backspace'] },
  });
  expect(profileFor(controls, '054c:0ce6').bindings).toMatchObject({
    run: ['rightTrigger'],
    call: ['south'],
    survey: ['rightStickPress'],
    retry: [],
  });
  expect(profileFor(controls, 'a pad that was never changed').bindings).toMatchObject({
    run: ['rightTrigger'],
    call: ['rightStickPress'],
    survey: ['leftStickPress'],
    retry: [],
  });
});

test('a player of 0.1.0 with no settings file keeps hold-to-run, whatever is saved next', () => {
  const files = { 'progress.json': fixture('progress-early.json') };
  const first = controlsIn(files);
  expect([first.alwaysRun, profileFor(first, 'any').bindings.run]).toEqual([false, ['rightTrigger']]);
  openSaves(files).progress.change([{ type: 'opening-seen' }]);
  expect(controlsIn(files)).toEqual(first);

  const { settings } = openSaves(files);
  settings.value = { ...settings.value, hud: { ...settings.value.hud, timer: true } };
  settings.save();
  expect(controlsIn({ 'settings.json': files['settings.json'] })).toEqual(first);
});

test('an upgraded player who turns Always run on keeps it', () => {
  const files = {
    'settings.json': fixture('settings.json'),
    'progress.json': fixture('progress-early.json'),
  };
  const { settings } = openSaves(files);
  settings.value = { ...settings.value, controls: { ...settings.value.controls, alwaysRun: true } };
  settings.save();
  expect(controlsIn(files)).toEqual(settings.value.controls);
});

test('a new action whose usual keys are taken gets others', () => {
  const { keyboard } = upgraded({
    keyboard: { fire: ['KeyF', 'Backspace'], swap: ['Tab'], dodge: ['KeyG'] },
  });
  expect(keyboard).toMatchObject({ call: ['KeyO'], survey: ['KeyC'], retry: ['KeyV'] });
});

test('however a pad was bound, nothing is lost or shared, and no action goes without while a button is free', () => {
  const old = bindables.filter((action) => !added.includes(action));
  const shuffled = fc.shuffledSubarray([...padButtons], { minLength: old.length });
  fc.assert(
    fc.property(shuffled, (buttons) => {
      const stored = Object.fromEntries(
        old.map((action, at) => [action, buttons.filter((_, index) => index % old.length === at)]),
      );
      const { bindings } = upgraded({ pads: { model: { bindings: stored } } }).pads.model;
      const used = Object.values(bindings).flat();
      expect(bindings).toMatchObject(stored);
      expect(new Set(used).size).toBe(used.length);
      expect(added.filter((action) => bindings[action].length > 0)).toEqual(
        added.slice(0, padButtons.length - buttons.length),
      );
    }),
    { seed: 1 },
  );
});
