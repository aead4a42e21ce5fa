import { expect, test } from 'vitest';
import { openSaves } from '#support/memory-store';

test.each([
  [1, false, 'none'],
  [2, false, 'none'],
  [2, true, 'best'],
  [2, undefined, 'best'],
])(
  'in settings of version %i a ghost that was %s is now %s, through a save too',
  (version, ghost, choice) => {
    const files = { 'settings.json': JSON.stringify({ version, hud: { ghost, timer: true } }) };
    const { settings } = openSaves(files);
    settings.value = { ...settings.value, audio: { ...settings.value.audio, master: 0.1 } };
    settings.save();
    expect(openSaves(files).settings.value.hud).toMatchObject({ ghost: choice, timer: true });
  },
);
