import { describe, expect, test } from 'vitest';
import { tuning } from '#game/tuning';
import { command } from '#shared/command';
import { Bout } from '#support/bout';
import { scene, thing } from '#support/scene';

/** Walks right until the hero is out of play. */
function walkInto(s, words = 'safe-floor') {
  for (let tick = 0; tick < 300 && s.hero.alive; tick++) s.play(`1 right ${words}`);
  return s;
}

describe('the safety net', () => {
  const hazards = {
    spikes: { spikes: [[24, 19, 3]] },
    'a laser': { things: [thing('laser', [24, 15, 0.5, 5])] },
    'a saw': { things: [thing('saw', [24, 18, 2, 2])] },
    'a surge': { things: [thing('surge', [24, 18, 4, 2])] },
  };

  test.each(Object.entries(hazards))('puts a hero who meets %s back, with nothing lost', (_, areas) => {
    const s = walkInto(scene(areas).play('1 push safe-floor'));
    expect(s.stack).toBe('Rescued');
    s.play(`${tuning.rescueTicks + 60} safe-floor`);
    expect([s.stack, s.world.deaths, s.hero.health, s.hero.echoes.length]).toEqual(['Ground/Idle', 0, 5, 1]);
    expect([22.5 * 16, 23.5 * 16]).toContain(s.hero.x);
  });

  test('does nothing while it is off', () => {
    expect(walkInto(scene(hazards.spikes), '').stack).toBe('Dead');
  });

  test('passes over a crumbling ledge for the rock before it', () => {
    const ledge = thing('crumble', [22, 16, 3, 0.5]);
    const s = walkInto(
      scene({ spawn: [20, 15], solid: [[19, 16, 3, 4]], spikes: [[22, 19, 12]], things: [ledge] }),
    );
    s.play(`${tuning.rescueTicks + 5} safe-floor`);
    expect([s.hero.x, s.hero.y]).toEqual([21.5 * 16, 16 * 16]);
  });

  test('lets the hero die once a surge has covered the last safe floor', () => {
    const s = scene({ things: [thing('surge', [14, 16, 2, 4], { travel: { x: 400, y: 0 }, speed: 400 })] });
    for (let tick = 0; tick < 120 && s.world.deaths === 0; tick++) s.play('1 safe-floor');
    expect(s.world.deaths).toBe(1);
  });

  test("does not put a hero who swims into a boss's arena back outside it", () => {
    const fight = new Bout('leviathan').play('6 safe-floor');
    const { arena } = fight.boss;
    expect(fight.hero.safeFloor).not.toBeNull();
    fight.hero.standAt(arena.middle, arena.surface + 20);
    fight.await('Waking', 'safe-floor');
    expect(fight.hero.safeFloor).toBeNull();
  });

  test("gives a player who is brought to their partner the partner's safe floor", () => {
    const { world } = scene({ water: [[70, 14, 20, 6]] });
    const play = (ticks) => {
      for (let tick = 0; tick < ticks; tick++) world.step([command('safe-floor'), command('safe-floor')]);
    };
    play(5);
    const [first, second] = world.heroes;
    first.standAt(80 * 16, 16 * 16);
    first.safeFloor = { x: 68.5 * 16, y: 20 * 16 };
    play(5);
    expect([second.inWater, second.safeFloor]).toEqual([true, first.safeFloor]);
  });

  test('does not catch a called echo', () => {
    const s = scene(hazards.spikes).play('12 right run safe-floor', '1 right run push safe-floor');
    s.play('20 left safe-floor', '1 call safe-floor', '50 safe-floor');
    expect([s.world.registry.called.length, s.hero.alive]).toEqual([0, true]);
  });
});

test.each([
  ['', false],
  ['strong-aim', true],
])('with "%s", a level shot works a target 35 degrees above it: %s', (words, works) => {
  const target = thing('switch', [27, 13], { channel: 'a', style: 'target' });
  const s = scene({ things: [target] }).play(`1 fire ${words}`, `40 ${words}`);
  expect(s.world.channels.powered('a')).toBe(works);
});
