import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { builtInLevelIds, loadLevel } from '#cli/level-files';
import { parseReplay } from '#game/replay/parse';
import { playReplay } from '#game/replay/play';
import { World } from '#game/world/world';
import { campaignOrder } from '#level/campaign';
import { bit, command, requests } from '#shared/command';
import { routeOf } from '#support/play-route';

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

describe.each(builtInLevelIds())('%s', (id) => {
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

describe('the campaign', () => {
  it('has a map for every level', () => {
    expect(campaignOrder.filter((id) => builtInLevelIds().includes(id))).toEqual(campaignOrder);
  });

  it.each(campaignOrder)('%s is not finished by holding right and jump', (id) => {
    const level = loadLevel(id);
    for (const pace of [[], ['run']]) {
      const [jumping, between] = [command('right', 'jump', ...pace), command('right', ...pace)];
      for (const rhythm of [24, 40]) {
        const world = new World(level);
        // Time to walk its length, and half as long again.
        for (let tick = 0; tick < level.columns * 13; tick++)
          world.step([tick % rhythm < rhythm - 4 ? jumping : between]);
        expect(world.finished).toBe(false);
      }
    }
  });

  it('hides three cogs in every level but those of the bosses', () => {
    const cogs = (id) => [id, idsOf(loadLevel(id), 'cog').length];
    expect(campaignOrder.map(cogs)).toEqual(campaignOrder.map((id) => [id, id.endsWith('boss') ? 0 : 3]));
  });

  it('has at least eight levels, bosses apart, whose route pops an echo', () => {
    const pops = (id) => {
      let popped = false;
      playReplay(loadLevel(id), routeOf(id), ({ events }) => {
        popped ||= events.some(({ type }) => type === 'echoPop');
      });
      return popped;
    };
    expect(campaignOrder.filter((id) => !id.endsWith('boss') && pops(id)).length).toBeGreaterThanOrEqual(8);
  });

  it('starts no level with a move or an echo slot that an earlier one has not granted', () => {
    const [first] = campaignOrder;
    const moves = new Set(loadLevel(first).moves);
    let echoSlots = loadLevel(first).echoSlots;
    for (const level of campaignOrder.map((id) => loadLevel(id))) {
      expect(
        level.moves.filter((move) => !moves.has(move)),
        level.id,
      ).toEqual([]);
      expect(level.echoSlots, level.id).toBeLessThanOrEqual(echoSlots);
      for (const { grants } of level.objects.filter(({ type }) => type === 'pickup')) {
        if (grants === 'echo') echoSlots++;
        else moves.add(grants);
      }
    }
  });
});
