import { expect, test } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { playReplay } from '#game/replay/play';
import { World } from '#game/world/world';
import { campaignOrder } from '#level/campaign';
import { command } from '#shared/command';
import { solve } from '#solver/solve';

/** The worst of partners: one who draws fire, stands in doorways and never moves. */
const withPartner = ([first]) => [first, command()];

/** The route finder plays alone, so the partner is slipped into each tick that it tries. */
function searchWithPartner(level) {
  const { step } = World.prototype;
  World.prototype.step = function (commands) {
    step.call(this, withPartner(commands));
  };
  try {
    return solve(level).replay;
  } finally {
    World.prototype.step = step;
  }
}

test.each(campaignOrder)(
  '%s can be finished by a pair',
  (id) => {
    const level = loadLevel(id);
    const spans = searchWithPartner(level).spans.map(({ ticks, commands }) => ({
      ticks,
      commands: withPartner(commands),
    }));
    expect(playReplay(level, { level: id, spans }).outcome).toBe('finished');
  },
  120_000,
);
