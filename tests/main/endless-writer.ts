// Run as a process by killed-writer.test.ts: saves settings and progress, over and over, until it is killed.
import { writeSync } from 'node:fs';
import { folderStore } from '#main/files/folder-store';
import { Saves } from '#saves/saves';

const { settings, progress } = new Saves(folderStore(process.argv[2]), console.error);

const savePoint = { checkpoint: 1, keys: 0, spent: [], latched: [], cogs: [], moves: [], echoSlots: 1 };

function saveBoth() {
  const ticks = (progress.value.levels.counted?.checkpoint?.ticks ?? 0) + 1;
  progress.change([
    { type: 'checkpoint', level: 'counted', checkpoint: { version: 'a', savePoint, ticks, deaths: 0 } },
  ]);
  settings.value = { ...settings.value, audio: { master: 0.25, music: 1 / ticks, effects: 0.25 } };
  settings.save();
  return ticks;
}

writeSync(1, String(saveBoth()));
while (process.argv[3] !== 'once') saveBoth();
