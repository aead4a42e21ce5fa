import { expect, test, vi } from 'vitest';
import { Rivals } from '#app/ghost/rivals';
import { parseReplay } from '#game/replay/parse';
import { playReplay } from '#game/replay/play';
import { Profile } from '#host/profile';
import { versionOf } from '#saves/level-version';
import { recordsOn } from '#saves/records';
import { openSaves } from '#support/memory-store';
import { room } from '#support/scene';

const level = { ...room({ spawn: [90, 19] }), id: 'foundry-1' };
const replay = (...lines) => ['pushdown-replay 2', 'level: foundry-1', ...lines].join('\n');
const outcomeOf = (text) => playReplay(level, parseReplay(text));
const [route, friends] = [replay('90 right run'), replay('20', '90 right run')];

function open(files = {}, on = level) {
  const { saves, settings, progress } = openSaves(files);
  const host = {
    saveSettings: vi.fn(),
    changeProgress: async (changes) => progress.change(changes),
    loadGhost: async (name) => saves.loadGhost(name),
    saveGhost: async (name, ghost) => saves.saveGhost(name, ghost),
    log: vi.fn(),
  };
  const profile = new Profile(host, { settings: settings.value, progress: progress.value }, () => {});
  const tell = vi.fn();
  const rivals = new Rivals({ host, profile, tell, library: { route: async () => route } }, on);
  const ghostTicks = (ghost) => {
    profile.adjust('hud', { ghost });
    let ticks = 0;
    while (rivals.ghostAt(ticks + 1)) ticks++;
    return ticks;
  };
  const expectGhost = (ghost, ticks) =>
    expect.poll(() => ghostTicks(ghost), { interval: 2, timeout: 20_000 }).toBe(ticks);
  return { rivals, profile, tell, ghostTicks, expectGhost };
}

/** Leaves a best time whose ghost takes 200 ticks. */
async function withBest(files) {
  const { rivals, profile } = open(files);
  for (let tick = 0; tick < 200; tick++) {
    rivals.race.follow({
      x: 1448,
      y: 320,
      facing: 1,
      ticks: 0,
      upperTicks: 0,
      aim: 0,
      clip: '',
      upper: '',
      gear: '',
    });
  }
  await rivals.race.saveAs('best');
  const best = { ticks: 200, ghost: 'best' };
  profile.record({ type: 'time', level: level.id, version: versionOf(level), category: 'plain', best });
  return files;
}

test('each choice shows its own ghost, at once if it is changed in mid-level', async () => {
  const { rivals, profile, expectGhost, ghostTicks } = open(await withBest({}));
  profile.record({ type: 'finish', level: level.id });
  await rivals.befriend({ name: 'Sam.replay', text: friends });
  expect(profile.settings.hud.ghost).toBe('friend');
  await expectGhost('friend', outcomeOf(friends).ticks);
  await expectGhost('route', outcomeOf(route).ticks);
  await expectGhost('best', 200);
  expect(ghostTicks('none')).toBe(0);
});

test('the best stands in for a missing friend, and for the route of a level not yet finished', async () => {
  const { expectGhost } = open(await withBest({}));
  await expectGhost('route', 200);
  await expectGhost('friend', 200);
});

test('a friend’s ghost is kept for that version of the level, and says if it had an assist', async () => {
  const files = {};
  const text = `\uFEFF${replay('90 right run invulnerable').replace('foundry', 'Foundry').replaceAll('\n', '\r\n')}`;
  await open(files).rivals.befriend({ name: 'Sam.replay', text });
  const { profile, expectGhost } = open(files);
  await expectGhost('friend', outcomeOf(route).ticks);
  expect(recordsOn(profile.progress, level).friend).toMatchObject({
    name: 'Sam.replay',
    category: 'assisted',
  });
  expect(recordsOn(profile.progress, { ...level, seed: 2 }).friend).toBeNull();
});

test('a friend may keep a map in another folder', async () => {
  const { rivals, expectGhost } = open({}, { ...level, id: 'custom:mine/Cave.tmx' });
  await rivals.befriend({ name: 'Sam.replay', text: route.replace('foundry-1', 'theirs/cave.tmx') });
  await expectGhost('friend', outcomeOf(route).ticks);
});

const foothold = { checkpoint: 3, keys: 0, spent: [], latched: [], cogs: [], moves: [], echoSlots: 0 };
const short = '5 right';

test.each([
  ['is not a replay', 'Dear Sam', 'cannot be read'],
  ['is for another level', route.replace('foundry-1', 'cistern-2'), 'another level, The Cistern - II'],
  ['starts at a lamp', replay(`foothold: ${JSON.stringify(foothold)}`, short), 'begins at a checkpoint'],
  ['stops short', replay(short), 'does not reach the exit.'],
  ['was saved part way', replay(`hash: ${outcomeOf(replay(short)).hash}`, short), 'does not reach the exit.'],
  ['has gone astray', replay(`hash: ${outcomeOf(route).hash}`, short), 'no longer plays as'],
  ['finishes differently', replay(`hash: ${outcomeOf(friends).hash}`, '90 right run'), 'no longer plays as'],
])('a file that %s is refused by name, and changes nothing', async (_, text, message) => {
  const files = {};
  const { rivals, profile, tell } = open(files);
  await rivals.befriend({ name: 'Sam.replay', text });
  expect(tell.mock.calls).toEqual([[expect.stringMatching(`^Sam.replay .*${message}`), 'friend']]);
  expect([files, profile.settings.hud.ghost]).toEqual([{}, 'best']);
});
