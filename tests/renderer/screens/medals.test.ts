import { expect, test } from 'vitest';
import { campaignOrder } from '#level/campaign';
import { versionOf } from '#saves/level-version';
import { medalAfter, medalFor, medalsWon, medalTimesFor } from '#saves/medals';
import { medalGradeOf } from '#saves/winnings';
import { medalTimesOf } from '#screens/medals/medal-times';
import { playDesk } from '#support/play-desk';
import { routeOf } from '#support/play-route';
import { room, thing } from '#support/scene';
import { progressAfter } from '#support/won';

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

const id = 'foundry-1';
const shown = (progress) => medalsWon(progress, id).map(({ medal, category }) => `${medal} ${category}`);
const after = (...wins) =>
  progressAfter(wins.map(([medal, category]) => ({ type: 'medal', level: id, medal, category })));

test('each medal is marked as assisted only if no plain run has earned as much', () => {
  expect(shown(after(['silver', 'assisted']))).toEqual(['bronze assisted', 'silver assisted']);
  expect(shown(after(['gold', 'assisted'], ['silver', 'plain'], ['bronze', 'plain']))).toEqual([
    'bronze plain',
    'silver plain',
    'gold assisted',
  ]);
  expect(shown(after(['bronze', 'plain'], ['bronze', 'assisted']))).toEqual(['bronze plain']);
});

const level = { ...room({ things: [thing('exit', [24, 19])] }), id };

test('the menus and the hub both keep a medal once its level has changed', () => {
  const desk = playDesk().open(level).press('90 right');
  const rebuilt = { ...level, seed: level.seed + 1 };
  const { progress } = desk.open(rebuilt).profile;
  expect([shown(progress).at(-1), medalGradeOf(progress, id)]).toEqual(['gold plain', 3]);
});

test('a run earns its medal though a faster time, which earned none, stands', () => {
  const desk = playDesk();
  const best = { ticks: 1, ghost: '' };
  desk.profile.record({ type: 'time', level: id, version: versionOf(level), category: 'plain', best });
  desk.open(level).press('90 right');
  expect([desk.play.result.isRecord, medalGradeOf(desk.profile.progress, id)]).toEqual([false, 3]);
});
