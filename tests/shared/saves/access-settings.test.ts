import { expect, test } from 'vitest';
import { openSaves } from '#support/memory-store';

const settingsOf = (stored) => openSaves({ 'settings.json': JSON.stringify(stored) }).settings.value;

test.each([
  [1, { shake: 0.3, flash: 1 }, 'full'],
  [2, { shake: 0, flash: 0.5 }, 'full'],
  [2, { shake: 1, flash: 1 }, 'system'],
  [2, { shake: 0, flash: 0 }, 'system'],
  [3, { shake: 0.3, flash: 1 }, 'system'],
])('in settings of version %i, %j is kept and motion is %s', (version, comfort, motion) => {
  expect(settingsOf({ version, comfort }).comfort).toMatchObject({ ...comfort, motion });
});

test('voices that were turned down with the sounds stay down', () => {
  expect(settingsOf({ version: 2, audio: { effects: 0.2 } }).audio.voices).toBe(0.2);
  expect(settingsOf({ version: 3, audio: { effects: 0.2 } }).audio.voices).toBe(1);
});

test('only a player with no settings and no save in any slot is new', () => {
  const progress = JSON.stringify({ version: 3, openingSeen: true });
  const isNew = (files) => openSaves(files).saves.isUnused;
  expect(isNew({})).toBe(true);
  expect(isNew({ 'settings.json': '{"version":2}' })).toBe(false);
  expect(isNew({ 'settings.json': '{"cut sho' })).toBe(false);
  expect(isNew({ 'progress.json': progress })).toBe(false);
  expect(isNew({ 'slot-3/progress.json': progress })).toBe(false);
});
