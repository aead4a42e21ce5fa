// Run as a process by killed-writer.test.ts: saves settings and progress, over and over, until it is killed.
import { writeSync } from 'node:fs';
import { folderStore } from '#main/files/folder-store';
import { Saves } from '#saves/saves';

const { settings, progress } = new Saves(folderStore(process.argv[2]), console.error);

function saveBoth() {
  const bestTicks = (progress.value.levels.counted?.bestTicks ?? 0) + 1;
  progress.value = {
    ...progress.value,
    levels: { counted: { finished: true, skipped: false, cogs: [], bestTicks } },
  };
  progress.save();
  settings.value = { ...settings.value, audio: { master: 0.25, music: 1 / bestTicks, effects: 0.25 } };
  settings.save();
  return bestTicks;
}

writeSync(1, String(saveBoth()));
while (process.argv[3] !== 'once') saveBoth();
