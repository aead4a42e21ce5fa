import { expect, test } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { campaignOrder } from '#level/campaign';
import { versionOf } from '#saves/level-version';
import { medalAfter, medalFor, medalTimesFor } from '#saves/medals';
import { defaultProgress } from '#saves/progress';
import { applyChange } from '#saves/progress-change';
import { medalOn, medalTimesOf } from '#screens/medals/medal-times';
import { routeOf } from '#support/play-route';

test('a route of 100 seconds sets 250, 150 and 115, and a tick more rounds each up a second', () => {
  expect(medalTimesFor(6000)).toEqual({ bronze: 250 * 60, silver: 150 * 60, gold: 115 * 60 });
  expect(medalTimesFor(6001)).toEqual({ bronze: 251 * 60, silver: 151 * 60, gold: 116 * 60 });
});

test('a time that equals a medal’s earns it, and one a tick slower does not', () => {
  const times = medalTimesFor(6000);
  const earned = [6900, 6901, 9000, 9001, 15_000, 15_001].map((ticks) => medalFor(ticks, times));
  expect(earned).toEqual(['gold', 'silver', 'silver', 'bronze', 'bronze', undefined]);
  expect(earned.map(medalAfter)).toEqual([undefined, 'gold', 'gold', 'silver', 'silver', 'bronze']);
});

test('every level of the campaign has the medals of its stored route, and no other level has any', () => {
  for (const id of campaignOrder) {
    const ticks = routeOf(id).spans.reduce((sum, span) => sum + span.ticks, 0);
    expect(medalTimesOf(id), id).toEqual(medalTimesFor(ticks));
  }
  expect(['training', 'trial-01', 'custom:foundry-1'].map(medalTimesOf).filter(Boolean)).toEqual([]);
});

const level = loadLevel('foundry-1');
const { gold, silver } = medalTimesOf(level.id);
const medalWith = (...times) =>
  medalOn(
    times
      .map(([category, ticks, version = versionOf(level)]) => ({
        type: 'time',
        level: level.id,
        version,
        category,
        best: { ticks, ghost: '' },
      }))
      .reduce(applyChange, defaultProgress),
    level,
  );

test('a medal is marked as assisted only if no plain time earns as much', () => {
  expect(medalWith(['plain', silver], ['assisted', gold])).toEqual({ medal: 'gold', category: 'assisted' });
  expect(medalWith(['plain', gold], ['assisted', 1])).toEqual({ medal: 'gold', category: 'plain' });
});

test('a time from another version of the level earns no medal', () => {
  expect(medalWith(['plain', 1, 'older'])).toBeUndefined();
});
