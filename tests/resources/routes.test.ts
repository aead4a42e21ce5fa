import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadLevel, routedLevelIds } from '#cli/level-files';
import { parseReplay } from '#game/replay/parse';
import { playReplay } from '#game/replay/play';
import { bit, requests } from '#shared/command';

const idsOf = (level, type) => level.objects.filter((object) => object.type === type).map(({ id }) => id);

/** Plays a stored route, checks what every route promises, and returns what else it saw. */
function play(level, folder) {
  const replay = parseReplay(readFileSync(`resources/${folder}/${level.id}.replay`, 'utf8'));
  const restarts = [];
  let cogs = [];
  const result = playReplay(level, replay, (world) => {
    if (world.events.some(({ type }) => type === 'respawn')) restarts.push(world.savePoint.checkpoint);
    cogs = world.savePoint.cogs;
  });
  expect(result, `Redo it with: npm run -s cli -- route ${level.id}`).toMatchObject({
    outcome: 'finished',
    deaths: 0,
    hash: replay.hash,
  });
  expect([replay.level, replay.savePoint]).toEqual([level.id, undefined]);
  expect(replay.spans.filter(({ ticks, commands }) => ticks < 6 || commands.length > 1)).toEqual([]);
  expect(replay.spans.filter(({ commands }) => commands[0].aim !== null)).toEqual([]);
  const asked = requests.filter((request) =>
    replay.spans.some(({ commands }) => commands[0].held & bit[request]),
  );
  return { restarts, cogs, asked };
}

describe.each(routedLevelIds())('%s', (id) => {
  it('is finished by its route, with no assist, no aim= and no input held for under 6 ticks', () => {
    expect(play(loadLevel(id), 'routes').asked).toEqual([]);
  });

  it('is finished by its proof, which takes every cog and restarts once at every checkpoint', () => {
    const level = loadLevel(id);
    const { restarts, cogs, asked } = play(level, 'routes/proofs');
    expect(cogs.toSorted()).toEqual(idsOf(level, 'cog').sort());
    expect(restarts.toSorted()).toEqual(idsOf(level, 'checkpoint').sort());
    expect(asked.filter((request) => request !== 'restart')).toEqual([]);
  });
});
