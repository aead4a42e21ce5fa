import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Draft } from '#editing/draft';
import { newMap } from '#editing/map-content';
import { kinds } from '#game/world/kinds';
import { LevelSaver } from '#host/level-saver';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A host that takes 100 ms over a save. */
function setUp() {
  const disk = { isFull: false, saves: [] };
  const saveMap = async (_, text, over) => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    if (disk.isFull) return { failure: 'The disk is full.' };
    return { id: 'custom:a.tmx', revision: String(disk.saves.push({ text, over })) };
  };
  const draft = new Draft(newMap('A', 1), kinds);
  const rename = (value) => draft.apply({ kind: 'setMapProperty', name: 'name', value });
  return { disk, rename, saver: new LevelSaver(draft, { saveMap }) };
}

it('makes no file for a level that was only looked at', async () => {
  const { disk, saver } = setUp();
  expect(await saver.close()).toBe(true);
  expect(disk.saves).toEqual([]);
});

it('saves at a pause, and every few seconds when there is none', async () => {
  const { disk, rename, saver } = setUp();
  for (let edit = 0; edit < 35; edit++) {
    rename(`Name ${edit}`);
    await vi.advanceTimersByTimeAsync(100);
  }
  expect([disk.saves.length, saver.status.state]).toEqual([1, 'saving']);
  await vi.advanceTimersByTimeAsync(400);
  expect(disk.saves[1].text).toContain('Name 34');
  expect(saver.status).toEqual({ state: 'saved', text: 'Saved as a.tmx' });
});

it('saves a change that is made during a save afterwards, over the revision that it gave', async () => {
  const { disk, rename, saver } = setUp();
  rename('First');
  void saver.flush();
  rename('Second');
  const flushes = Promise.all([saver.flush(), saver.flush()]);
  await vi.advanceTimersByTimeAsync(5000);
  expect(await flushes).toEqual([true, true]);
  expect(disk.saves.map(({ over }) => over?.revision)).toEqual([undefined, '1']);
  expect(disk.saves[1].text).toContain('Second');
});

it('says that the disk is full, and saves by itself once there is room, even after it is closed', async () => {
  const { disk, rename, saver } = setUp();
  disk.isFull = true;
  rename('Kept');
  const closed = saver.close();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await closed).toBe(false);
  expect(saver.status).toMatchObject({ state: 'failed', text: expect.stringContaining('The disk is full.') });
  disk.isFull = false;
  await vi.advanceTimersByTimeAsync(4000);
  expect(disk.saves).toMatchObject([{ text: expect.stringContaining('Kept') }]);
  expect(saver.status.state).toBe('saved');
});

it('writes saved work out again when asked, in case another program has replaced it', async () => {
  const { disk, rename, saver } = setUp();
  rename('Mine');
  await vi.advanceTimersByTimeAsync(1000);
  void saver.saveAgain();
  await vi.advanceTimersByTimeAsync(1000);
  expect(disk.saves.map(({ text }) => text.includes('Mine'))).toEqual([true, true]);
  expect(saver.status.state).toBe('saved');
});
