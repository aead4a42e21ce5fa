import { expect, test, vi } from 'vitest';
import { RunSaver } from '#app/run-saver';
import { loadLevel } from '#cli/level-files';
import { ticksOf } from '#game/replay/replay';
import { Run } from '#game/timeline/run';
import { bossKinds } from '#game/world/kinds';
import { Profile } from '#host/profile';
import { bestTimesOn, checkpointOn, cogsFoundIn } from '#saves/records';
import { defaultSettings } from '#saves/settings';
import { command } from '#shared/command';
import { openSaves } from '#support/memory-store';
import { routeOf } from '#support/play-route';

const starter = loadLevel('starter');

/** Launches the game on `files`, and opens a level as the play screen does. */
function sitting(files, level = starter) {
  const { progress } = openSaves(files);
  const host = { saveSettings: vi.fn(), changeProgress: async (changes) => progress.change(changes) };
  const profile = new Profile(host, { settings: defaultSettings, progress: progress.value }, () => {});
  const run = new Run(level, checkpointOn(profile.progress, level));
  const saveGhost = vi.fn();
  const saver = new RunSaver(run, profile, saveGhost);
  const step = (commands, during = () => {}) => {
    saver.beforeTick();
    run.timeline.step(commands);
    during();
    saver.afterTick();
  };
  const follow = (route, until = (_world) => false) => {
    for (const commands of ticksOf(routeOf(route).spans)) if (!until(run.world)) step(commands);
  };
  const wait = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) step([command()]);
  };
  return { profile, run, saver, saveGhost, step, follow, wait };
}

test('a cog taken before any lamp is kept, and the next run is a full one that can set a time', () => {
  const files = {};
  sitting(files).follow('proofs/starter', ({ savePoint }) => savePoint.cogs.length > 0);
  const next = sitting(files);
  expect(cogsFoundIn(next.profile.progress, starter)).toEqual([3]);
  next.follow('starter');
  expect(next.saver.result).toEqual({ category: 'plain', isRecord: true });
  expect(next.saveGhost).toHaveBeenCalledOnce();
});

test('the time since the last lamp is kept on leaving, and a death is saved at once', () => {
  const files = {};
  const first = sitting(files);
  first.follow('starter', ({ savePoint }) => savePoint.checkpoint !== 0);
  first.step([command()], () => first.run.world.deaths++);
  first.wait(100);
  expect(sitting(files).run.deaths).toBe(1);
  first.saver.saveTally();
  expect(sitting(files).run).toMatchObject({ ticks: first.run.ticks, deaths: 1, maySetRecord: false });
});

test.each(['foundry-boss', 'cistern-boss', 'archive-boss', 'overflow-boss'])(
  'the boss of %s stays beaten if the game is closed before the exit',
  (id) => {
    const files = {};
    const level = loadLevel(id);
    const boss = level.objects.find((object) => bossKinds.some(({ owns }) => owns(object)));
    const first = sitting(files, level);
    first.follow(id, (world) => !world.entity(boss.id));
    expect(first.run.world.finished).toBe(false);
    expect(sitting(files, level).run.world.entity(boss.id)).toBeUndefined();
  },
);

test('a tie is no record, and leaves the ghost alone', () => {
  const files = {};
  sitting(files).follow('starter');
  const again = sitting(files);
  again.follow('starter');
  expect(again.saver.result).toEqual({ category: 'plain', isRecord: false });
  expect(again.saveGhost).not.toHaveBeenCalled();
});

test.each([
  { speed: 0.5 },
  { wideParry: true },
  { invulnerable: true },
  { strongAim: true },
  { safeFloor: true },
  { slowAfterEcho: true },
])('one tick with %j makes the time an assisted one', (assist) => {
  const { profile, run, saver, follow, wait } = sitting({});
  profile.adjust('assists', assist);
  wait(1);
  profile.adjust('assists', defaultSettings.assists);
  follow('starter');
  expect(saver.result).toEqual({ category: 'assisted', isRecord: true });
  expect(bestTimesOn(profile.progress, starter)).toEqual([
    { ticks: run.ticks, category: 'assisted', isOlder: false },
  ]);
});

test('toggles in place of holds leave a time plain', () => {
  const { profile, saver, follow } = sitting({});
  profile.adjust('assists', { toggleRun: true, levelSkip: true });
  follow('starter');
  expect(saver.result.category).toBe('plain');
});

test('winding back to an earlier lamp and playing on leaves the later lamp saved', () => {
  const level = loadLevel('foundry-2');
  const { profile, run, follow, wait } = sitting({}, level);
  const lamps = new Map();
  follow('foundry-2', (world) => {
    const { checkpoint } = world.savePoint;
    if (checkpoint !== 0 && !lamps.has(checkpoint)) lamps.set(checkpoint, world.snapshot());
    return lamps.size === 2;
  });
  const [earlier, later] = lamps.keys();
  run.world.restore(lamps.get(earlier));
  wait(1);
  expect(checkpointOn(profile.progress, level).savePoint.checkpoint).toBe(later);
});
