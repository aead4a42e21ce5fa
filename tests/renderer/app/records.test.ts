import { describe, expect, it } from 'vitest';
import {
  hasBegun,
  isOpen,
  levelToContinue,
  totals,
  withCheckpoint,
  withCogs,
  withFinish,
  withoutCampaign,
  withSkip,
} from '#app/records';
import { defaultProgress, type Progress, progressIn, type Resume } from '#shared/progress';

const order = ['one', 'two', 'three'];
const open = (progress: Progress) => order.filter((level) => isOpen(progress, order, level));
const savedIn = (level: string, progress = defaultProgress) => ({ ...progress, resume: { level } as Resume });

describe('progress through the campaign', () => {
  it("is erased by a new game, which leaves the records of the player's own levels", () => {
    const mine = withFinish(defaultProgress, 'custom:mine.tmx', 50);
    const played = {
      ...savedIn('two', withCogs(withFinish(mine, 'one', 100), 'two', [7])),
      openingSeen: true,
    };
    expect([mine, played].map((progress) => hasBegun(progress, order))).toEqual([false, true]);
    expect(withoutCampaign(played, order)).toEqual(mine);
  });

  it('keeps the checkpoint in new ground through a visit to a finished level, or to a custom one', () => {
    const finished = withFinish(defaultProgress, 'one', 100);
    const savedAfter = (progress: Progress, level: string) =>
      withCheckpoint(progress, order, { level } as Resume).resume?.level;
    expect(savedAfter(savedIn('two', finished), 'one')).toBe('two');
    expect(savedAfter(savedIn('two', finished), 'custom:mine.tmx')).toBe('two');
    expect(savedAfter(savedIn('one', finished), 'two')).toBe('two');
    expect(savedAfter(finished, 'one')).toBe('one');
  });

  it('opens one level after another, whether each was finished or skipped', () => {
    const finished = withFinish(defaultProgress, 'one', 100);
    expect(open(defaultProgress)).toEqual(['one']);
    expect(open(finished)).toEqual(['one', 'two']);
    expect(open(withSkip(finished, 'two'))).toEqual(order);
  });

  it('keeps a level open that was finished out of turn', () => {
    expect(open(withFinish(defaultProgress, 'three', 100))).toEqual(['one', 'three']);
  });

  it('continues from the saved checkpoint, or else after the deepest level passed', () => {
    const progress = withFinish(defaultProgress, 'two', 100);
    expect(levelToContinue(defaultProgress, order)).toBe('one');
    expect(levelToContinue(progress, order)).toBe('three');
    expect(levelToContinue(savedIn('one', progress), order)).toBe('one');
    expect(levelToContinue(savedIn('gone', progress), order)).toBe('three');
    expect(levelToContinue(withFinish(progress, 'three', 100), order)).toBeUndefined();
  });

  it('forgets a checkpoint when its own level is finished, and not when another is', () => {
    expect(withFinish(savedIn('two'), 'two', 100).resume).toBeNull();
    expect(withFinish(savedIn('two'), 'training', 100).resume?.level).toBe('two');
  });

  it('keeps the best time through slower runs and runs that may not set one', () => {
    const best = (...runs: (number | null)[]) =>
      progressIn(
        runs.reduce((progress: Progress, ticks) => withFinish(progress, 'one', ticks), defaultProgress),
        'one',
      ).bestTicks;
    expect(best(300, 200, 250, null)).toBe(200);
    expect(best(null)).toBeNull();
  });

  it('adds up the cogs of every visit, each once', () => {
    const progress = withCogs(withCogs(defaultProgress, 'one', [4, 9]), 'one', [9, 12]);
    expect(progressIn(progress, 'one').cogs).toEqual([4, 9, 12]);
  });

  it('has a total time only once every level has a best time', () => {
    const two = withFinish(withFinish(withCogs(defaultProgress, 'one', [1]), 'one', 10), 'two', 20);
    expect(totals(two, order)).toEqual({ finished: 2, cogs: 1, ticks: null });
    expect(totals(withFinish(two, 'three', 30), order).ticks).toBe(60);
  });
});
