import { describe, expect, it } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { campaignOrder } from '#level/campaign';
import { hasBegun, isOpen, levelToContinue } from '#saves/campaign-progress';
import { versionOf } from '#saves/level-version';
import { defaultProgress, progressIn } from '#saves/progress';
import { applyChange } from '#saves/progress-change';
import { bestTimesOn, checkpointOn, cogsFoundIn, totalsOf } from '#saves/records';
import { openSaves } from '#support/memory-store';

const [one, two, three, four] = campaignOrder;
const mine = { ...loadLevel('starter'), id: 'custom:my-level.tmx' };
const edited = { ...mine, objects: mine.objects.map((each) => ({ ...each, left: each.left + 16 })) };
const savePoint = { checkpoint: 4, keys: 0, spent: [], latched: [], cogs: [], moves: [], echoSlots: 1 };

const progressAfter = (...changes) => changes.reduce(applyChange, defaultProgress);
const finish = (level) => ({ type: 'finish', level });
const lamp = (level, checkpoint = 4, version = 'a') => ({
  type: 'checkpoint',
  level,
  checkpoint: { version, savePoint: { ...savePoint, checkpoint }, ticks: 10, deaths: 0 },
});
const on = (level) => ({ level: level.id, version: versionOf(level) });
const time = (level, ticks, category = 'plain') => ({
  type: 'time',
  ...on(level),
  category,
  best: { ticks, ghost: '' },
});
const cogs = (level, ...ids) => ({ type: 'cogs', ...on(level), cogs: ids });
const lampIn = (progress, level) => progressIn(progress, level).checkpoint?.savePoint.checkpoint;

describe('checkpoints', () => {
  it('are kept for each level, so replaying one costs nothing in another', () => {
    const progress = progressAfter(finish(one), lamp(two, 9), lamp(one, 3), lamp(mine.id, 5));
    expect([one, two, mine.id].map((id) => lampIn(progress, id))).toEqual([3, 9, 5]);
    expect(lampIn(applyChange(progress, finish(one)), two)).toBe(9);
  });

  it.each(['finish', 'restart'])('are dropped by a %s of their own level', (type) => {
    expect(lampIn(progressAfter(lamp(one), { type, level: one }), one)).toBeUndefined();
  });

  it('outlast a skip, for when the player comes back', () => {
    expect(lampIn(progressAfter(lamp(one), { type: 'skip', level: one }), one)).toBe(4);
  });

  it('are not used on another version of the level', () => {
    const progress = progressAfter(lamp(mine.id, 4, versionOf(mine)));
    expect([mine, edited].map((level) => checkpointOn(progress, level)?.ticks)).toEqual([10, undefined]);
  });

  it('take a later time and deaths, which never make a checkpoint by themselves', () => {
    const tally = { type: 'tally', level: one, version: 'a', ticks: 99, deaths: 3 };
    expect(progressIn(progressAfter(lamp(one), tally), one).checkpoint).toMatchObject({
      ticks: 99,
      deaths: 3,
    });
    expect(progressAfter(tally)).toEqual(defaultProgress);
  });
});

describe('the place in the campaign', () => {
  const tenDone = campaignOrder.slice(0, 10).map(finish);

  it('stays put through a visit to a finished level, or a custom one', () => {
    expect(levelToContinue(progressAfter(...tenDone, lamp(one), lamp(mine.id)))).toBe(campaignOrder[10]);
    expect(levelToContinue(progressAfter(...tenDone, finish(one), finish(mine.id)))).toBe(campaignOrder[10]);
  });

  it('moves to the next level that is not passed, and after the last to the ending', () => {
    expect(levelToContinue(defaultProgress)).toBe(one);
    expect(levelToContinue(progressAfter(finish(two), finish(three), finish(one)))).toBe(four);
    expect(levelToContinue(progressAfter(...campaignOrder.map(finish)))).toBeUndefined();
  });

  it('follows a lamp in new ground, and is worked out if its level is gone', () => {
    expect(levelToContinue(progressAfter(finish(three), lamp(one)))).toBe(one);
    expect(levelToContinue({ ...progressAfter(finish(two)), place: 'gone' })).toBe(three);
  });

  it('opens one level after another, finished or skipped, and keeps open one played out of turn', () => {
    const open = (...changes) => campaignOrder.filter((id) => isOpen(progressAfter(...changes), id));
    expect(open()).toEqual([one]);
    expect(open(finish(one), { type: 'skip', level: two })).toEqual([one, two, three]);
    expect(open(finish(three))).toEqual([one, three, four]);
  });

  it("is begun by its own levels, and not by the player's", () => {
    const begun = [finish(mine.id), finish(one)].map((change) => hasBegun(progressAfter(change)));
    expect(begun).toEqual([false, true]);
  });
});

describe('records', () => {
  it('keep the best plain time and the best assisted one apart', () => {
    const progress = progressAfter(
      time(mine, 300),
      time(mine, 200),
      time(mine, 250),
      time(mine, 90, 'assisted'),
    );
    expect(bestTimesOn(progress, mine)).toEqual([
      { ticks: 200, category: 'plain', isOlder: false },
      { ticks: 90, category: 'assisted', isOlder: false },
    ]);
  });

  it('stay with the version that they were set on, and show on another as older', () => {
    const progress = progressAfter(time(mine, 200), cogs(mine, 3), time(edited, 900));
    expect(bestTimesOn(progress, edited)).toEqual([
      { ticks: 900, category: 'plain', isOlder: false },
      { ticks: 200, category: 'plain', isOlder: true },
    ]);
    expect([mine, edited].map((level) => cogsFoundIn(progress, level))).toEqual([[3], []]);
  });

  it("carry the cogs of the game's own levels over to a new version, each once", () => {
    const progress = progressAfter(cogs({ ...mine, id: one }, 4, 9), cogs({ ...mine, id: one }, 9, 12));
    expect(cogsFoundIn(progress, { ...edited, id: one })).toEqual([4, 9, 12]);
  });

  it('have a total once every level has a time, which is marked if any part is', () => {
    const other = { ...mine, id: 'other' };
    expect(totalsOf(progressAfter(finish(mine.id), cogs(mine, 3), time(mine, 10)), [mine, other])).toEqual({
      finished: 1,
      cogs: [true, false],
      time: undefined,
    });
    expect(totalsOf(progressAfter(time(mine, 10), time(other, 20, 'assisted')), [mine, other]).time).toEqual({
      ticks: 30,
      category: 'assisted',
      isOlder: false,
    });
  });
});

describe("a level's version", () => {
  it('changes with whatever affects play', () => {
    const changed = [
      edited,
      { ...mine, cells: mine.cells.with(0, 8) },
      { ...mine, moves: [] },
      { ...mine, echoSlots: 3 },
    ];
    expect(new Set([mine, ...changed].map(versionOf)).size).toBe(5);
  });

  it('does not change with its name, its signs, its waypoints or the order of things in the file', () => {
    const objects = mine.objects
      .filter(({ type }) => type !== 'sign' && type !== 'waypoint')
      .map((each) => Object.fromEntries(Object.entries(each).reverse()))
      .reverse();
    expect(versionOf({ ...mine, name: 'Another', objects })).toBe(versionOf(mine));
  });
});

describe('two tabs', () => {
  function twoTabs(...changes) {
    const files = {};
    openSaves(files).progress.change(changes);
    return {
      here: openSaves(files).progress,
      there: openSaves(files).progress,
      stored: () => openSaves(files).progress.value,
    };
  }

  it("keep each other's levels, cogs, better times and checkpoints", () => {
    const { here, there, stored } = twoTabs();
    const ours = [finish(one), cogs(mine, 4), time(mine, 900), lamp(two)];
    const theirs = [finish(three), cogs(mine, 9), time(mine, 1200), lamp(four)];
    here.change(ours);
    there.change(theirs);
    expect(stored()).toEqual(progressAfter(...ours, ...theirs));
    expect(here.change([])).toEqual(stored());
  });

  it('add up the time that each has played', () => {
    const { here, there, stored } = twoTabs();
    here.change([{ type: 'played', ticks: 60 }]);
    there.change([{ type: 'played', ticks: 30 }]);
    expect(stored().ticksPlayed).toBe(90);
  });
});

describe('version 1', () => {
  const migrated = (stored) =>
    openSaves({ 'progress.json': JSON.stringify({ version: 1, ...stored }) }).progress.value;

  it('loses its false checkpoint, saved for a cog before any lamp, and keeps the cog', () => {
    const resume = {
      level: one,
      foothold: { ...savePoint, checkpoint: 0, cogs: [21] },
      ticks: 50,
      deaths: 0,
    };
    const progress = migrated({ levels: { [one]: { cogs: [21] } }, resume });
    expect([lampIn(progress, one), cogsFoundIn(progress, loadLevel(one))]).toEqual([undefined, [21]]);
  });

  it('continues beyond the deepest level, though its checkpoint was in one revisited', () => {
    const levels = Object.fromEntries([one, two, three].map((id) => [id, { finished: true }]));
    const progress = migrated({ levels, resume: { level: one, foothold: savePoint } });
    expect([levelToContinue(progress), lampIn(progress, one)]).toEqual([four, 4]);
  });
});
