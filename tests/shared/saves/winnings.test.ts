import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { duetIds } from '#level/duets';
import { trialIds, trialSets } from '#level/trials';
import { versionOf } from '#saves/level-version';
import { progressIn } from '#saves/progress';
import { fewestEchoesOn } from '#saves/records';
import { cogsFound, mayEnter, nextToFinish } from '#saves/trial-progress';
import { hasWonAll, isFinaleDue, winningsOf } from '#saves/winnings';
import { openSaves } from '#support/memory-store';
import { room } from '#support/scene';
import { findingCogs, finishing, progressAfter, spending, winningAll } from '#support/won';

const openIn = (progress) => trialIds.filter((id) => mayEnter(progress, id));

describe('the trials', () => {
  it.each(trialSets.map(({ cogs }, index) => [cogs, index]))('open five more at %i cogs', (cogs, index) => {
    expect(openIn(progressAfter(findingCogs(cogs - 1)))).toEqual(trialIds.slice(0, 5 * index));
    expect(openIn(progressAfter(findingCogs(cogs)))).toEqual(trialIds.slice(0, 5 * index + 5));
  });

  it('count a cog once on any version, and none from outside the campaign', () => {
    const found = (level, version) => ({ type: 'cogs', level, version, cogs: [4] });
    const changes = [
      found('foundry-1', 'a'),
      found('foundry-1', 'b'),
      found('training', 'a'),
      found('custom:a.tmx', 'a'),
    ];
    expect(cogsFound(progressAfter(changes))).toBe(1);
  });

  it('stay open if an earlier release finished them, whatever they cost now', () => {
    const stored = JSON.parse(readFileSync('tests/fixtures/version-2/progress-cistern.json', 'utf8'));
    stored.levels['trial-10'] = { finished: true };
    const { value } = openSaves({ 'progress.json': JSON.stringify(stored) }).progress;
    expect(['trial-10', 'trial-34'].map((id) => mayEnter(value, id))).toEqual([true, false]);
  });

  it('lead on to the next that is open and unfinished, round to the start, and then nowhere', () => {
    const [first, second, third, fourth, fifth, sixth] = trialIds;
    const some = progressAfter(findingCogs(2), finishing(second, third, fifth));
    expect([second, fifth].map((id) => nextToFinish(some, id, false))).toEqual([fourth, first]);
    const all = progressAfter(findingCogs(2), finishing(...trialIds.slice(0, 5)));
    expect([false, true].map((opensAll) => nextToFinish(all, fifth, opensAll))).toEqual([undefined, sixth]);
  });
});

it('the duets are always open, and lead on to one another', () => {
  const progress = progressAfter();
  expect(duetIds.filter((id) => !mayEnter(progress, id))).toEqual([]);
  expect(['duet-01', 'training'].map((id) => nextToFinish(progress, id, false))).toEqual([
    'duet-02',
    undefined,
  ]);
});

describe('par', () => {
  const level = { ...room(), par: 2 };
  const run = (spent, category) => ({ ...spending('room', spent, 2, category), version: versionOf(level) });

  it('keeps the fewest echoes, and is made by meeting it', () => {
    const [over, met] = [progressAfter(run(3), run(5)), progressAfter(run(3), run(2), run(4))];
    expect(
      [over, met].map((each) => [fewestEchoesOn(each, level), progressIn(each, 'room').madePar]),
    ).toEqual([
      [3, false],
      [2, true],
    ]);
  });

  it('is made with an assist too, whose count never hides a plain one that made it', () => {
    expect(fewestEchoesOn(progressAfter(run(3), run(0, 'assisted')), level)).toBe(0);
    expect(fewestEchoesOn(progressAfter(run(2), run(0, 'assisted')), level)).toBe(2);
    expect(progressIn(progressAfter(run(2, 'assisted')), 'room').madePar).toBe(true);
  });

  it("is no part of a level's version", () => {
    expect(versionOf({ ...level, par: 1 })).toBe(versionOf(room()));
  });
});

describe('everything', () => {
  it('is won alone, with bronze, and its finale is due until it has been seen', () => {
    const progress = progressAfter(winningAll);
    expect([hasWonAll(progress), isFinaleDue(progress), winningsOf(progress).duets]).toEqual([
      true,
      true,
      Array(8).fill(0),
    ]);
    const after = progressAfter(winningAll, { type: 'finale-seen' });
    expect([hasWonAll(after), isFinaleDue(after)]).toEqual([true, false]);
  });

  it.each([
    ['cogs', 'return-4'],
    ['finish', 'archive-boss'],
    ['echoes', 'trial-40'],
    ['medal', 'cistern-2'],
  ])('is not won without the %s of %s', (type, level) => {
    expect(
      hasWonAll(progressAfter(winningAll.filter((each) => each.type !== type || each.level !== level))),
    ).toBe(false);
  });
});
