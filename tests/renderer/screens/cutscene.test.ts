import { describe, expect, it } from 'vitest';
import { duetIds } from '#level/duets';
import { winningsOf } from '#saves/winnings';
import { Cutscene } from '#screens/story/cutscene';
import { ending } from '#screens/story/ending';
import { finale } from '#screens/story/finale/finale';
import { opening } from '#screens/story/opening';
import { finishing, progressAfter, winningAll } from '#support/won';
import { Batch } from '#view/gpu/batch';

const won = (...more) => winningsOf(progressAfter(winningAll, more));
const withFriend = finale(won(...finishing(...duetIds)));

function started(shots, play = (_sound) => {}) {
  const cutscene = new Cutscene({ voice() {}, play, waits: () => false, onShow() {}, onChange() {} });
  cutscene.start(shots);
  return cutscene;
}

describe('a cutscene', () => {
  // The first echo comes within 15 seconds of the first level's start.
  it('is over within 40 seconds, if it is the opening and nobody presses anything', () => {
    const cutscene = started(opening);
    for (let tick = 0; tick < 40 * 60; tick++) cutscene.tick();
    expect(cutscene.isOver).toBe(true);
  });

  it.each([
    ['opening', opening],
    ['ending', ending],
    ['finale', withFriend],
  ])('shows every shot and line of the %s in turn, and holds the last picture', (_, shots) => {
    const cutscene = started(shots);
    const batch = new Batch();
    const lines = new Set();
    for (let tick = 0; !cutscene.isOver; tick++) {
      lines.add(cutscene.spoken?.words);
      cutscene.tick();
      if (tick % 45 > 0 && !cutscene.isOver) continue;
      batch.collect(0, 0, () => cutscene.paint(batch));
      expect(batch.quads.count).toBeGreaterThan(0);
    }
    expect([...lines].filter(Boolean)).toEqual(shots.flatMap(({ line }) => line?.words.english ?? []));
  });

  it('plays each of its sounds once', () => {
    const played = [];
    const cutscene = started(withFriend, (sound) => played.push(sound));
    while (!cutscene.isOver) cutscene.tick();
    expect(played).toEqual(withFriend.flatMap(({ sounds = [] }) => sounds.map(([, sound]) => sound)));
  });

  it('has player two in the finale only once every duet is finished', () => {
    const hasTwo = (shots) => shots.some(({ line }) => line?.words.english.includes('two Questions'));
    expect([withFriend, finale(won(...finishing(...duetIds.slice(1))))].map(hasTwo)).toEqual([true, false]);
  });

  it('goes to the next shot when asked, and ends when skipped', () => {
    const cutscene = started(ending);
    cutscene.next();
    expect([cutscene.spoken.speaker, cutscene.isOver]).toEqual(['Ladle', false]);
    cutscene.skip();
    expect(cutscene.isOver).toBe(true);
  });
});
