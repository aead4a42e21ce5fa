import { describe, expect, test } from 'vitest';
import { traceOf } from '#game/replay/trace';
import { tuning } from '#game/tuning';
import { floorY, scene, startX, thing } from '#support/scene';

const calledIn = ({ world }) => world.registry.called[0];
const charge = '50 fire';

describe('a called echo', () => {
  test('holds the buttons of the push for one second, as the hero would have, and then stands still', () => {
    const alone = scene().play('20 right run', '1 right run jump', '59 right run jump', '60');
    const s = scene().play('20 right run', '1 right run jump push', '80 left', '1 call', '120');
    expect([calledIn(s).x, calledIn(s).y]).toEqual([expect.closeTo(alone.hero.x, -1), floorY]);
    expect(calledIn(s).moves.paths()).toEqual(['Ground/Idle']);
    expect(s.hero.x).toBeLessThan(startX);
  });

  test('fades after four seconds, and keeps its slot until then', () => {
    const s = scene({ echoSlots: 1 }).play('1 push', '1 call', '238', '1 push');
    expect([s.hero.echoes.length, s.count('echoRefused'), s.count('echoFaded')]).toEqual([0, 1, 0]);
    s.play('1', '1 push');
    expect([s.hero.echoes.length, s.count('echoFaded'), calledIn(s)]).toEqual([1, 1, undefined]);
  });

  test('fires a banked charge at once along the banked aim, on the heat of whoever called it', () => {
    const s = scene().play(charge, '1 fire up push', '1 right', '120 right', '1 call', '1');
    expect(s.shots.map(({ style, vx, vy }) => [style, vx, vy])).toEqual([
      ['charged', 0, -tuning.chargedShot.speed],
    ]);
    expect(s.hero.heat).toBeGreaterThan(tuning.chargedShot.heat - 2);
  });

  test('finishes a charge that was banked half made, and then fires it', () => {
    const s = scene().play('25 fire', '1 fire push', '100', '1 call', '30');
    expect(s.count('fireCharged')).toBe(1);
  });

  test('dives through a cracked floor', () => {
    const s = scene({ empty: [[20, 20, 1, 3]], things: [thing('cracked', [20, 20])] });
    s.play('15 jump', '1 down fire', '1 push');
    s.hero.standAt(startX + 80, floorY);
    expect(s.play('10', '1 call', '30').count('floorBreak')).toBe(1);
  });

  test('keeps a banked guard up for as long as it lasts, parrying at first and blocking later', () => {
    const s = scene().play('40 block', '1 block push', '30 left', '1 call', '30');
    const strike = () => {
      const hit = { kind: 'melee', blow: { damage: 1, strain: 10 }, direction: -1, outcome: 'missed' };
      calledIn(s).takeHit(hit);
      return hit.outcome;
    };
    expect([strike(), s.play('180') && strike()]).toEqual(['parried', 'blocked']);
  });

  test('is ended by one wound or hazard, which costs the player nothing', () => {
    const spiked = scene({ spikes: [[26, 19, 3]] }).play('10 right', '1 right push', '1 call', '70');
    const bitten = scene({ things: [thing('crawler', [27, 19])] }).play('1 push', '30 left', '1 call', '200');
    for (const s of [spiked, bitten]) {
      expect([s.count('echoBroken'), s.count('hurt'), s.count('death'), s.world.deaths]).toEqual([
        1, 0, 0, 0,
      ]);
    }
  });

  test('holds a plate, however far the hero has gone', () => {
    const s = scene({ things: [thing('switch', [20, 19], { style: 'plate', channel: 'a' })] });
    s.play('1 push', '300 right run', '1 call', '200');
    expect(s.world.channels.powered('a')).toBe(true);
    expect(s.play('60').world.channels.powered('a')).toBe(false);
  });

  test('takes no key, cog, pickup, checkpoint or exit', () => {
    const things = ['key', 'cog', 'pickup', 'checkpoint', 'exit'].map((type, at) =>
      thing(type, [24 + at, 19]),
    );
    const s = scene({ things }).play('5 right run', '1 right run push', '1 call', '70');
    expect(calledIn(s).x).toBeGreaterThan(30 * 16);
    expect(s.world).toMatchObject({
      finished: false,
      savePoint: { checkpoint: 0, cogs: [] },
      inventory: { spent: [] },
    });
  });

  test('is a ledge while it stands, and carries its rider, who drops when it fades', () => {
    const s = scene().play('1 push', '1 call', '20 jump', '30');
    expect([s.hero.y, s.stack]).toEqual([floorY - tuning.height, 'Ground/Idle']);
    calledIn(s).driftX = 600;
    expect(s.play('1').hero.x).toBe(startX + 10);
    expect(s.play('220').hero.y).toBe(floorY);
  });

  test('is no ledge in the air', () => {
    const s = scene().play('1 jump', '8 jump', '1 jump push', '50', '12 jump', '1 jump call');
    const onEchoInAir = [];
    for (let tick = 0; tick < 60; tick++)
      onEchoInAir.push(s.play('1').hero.floor < -2 && !calledIn(s).onFloor);
    expect(onEchoInAir).not.toContain(true);
  });

  test('draws an enemy that can see it, though the hero is nearer', () => {
    const s = scene({ things: [thing('sentry', [28, 19])] }).play('1 push', '30 right', '1 call', '1');
    expect(s.thing().target).toBe(calledIn(s));
  });

  test('does not blind an enemy that cannot see it', () => {
    const s = scene({ solid: [[22, 18, 1, 2]], things: [thing('sentry', [30, 19])] }).play('1 push');
    s.hero.standAt(25 * 16, floorY);
    expect(s.play('1 call', '1').thing().target).toBe(s.hero);
  });

  test('shows in the trace, and no longer among the echoes on the stack', () => {
    expect(traceOf(scene().play('1 push', '1', '1 push', '1 call', '1').world).players[0]).toMatchObject({
      echoes: 1,
      called: [{ stack: ['Ground/Idle'], x: startX, y: floorY }],
    });
  });

  test('goes when its player leaves', () => {
    const s = scene().play('5 |', '1 | push', '1 | call', '1 |');
    expect(calledIn(s).player).toBe(1);
    expect(calledIn(s.play('1'))).toBeUndefined();
  });
});

describe('a call is refused, and nothing is lost,', () => {
  test('with nothing to call', () => {
    expect(scene().play('1 call').count('echoRefused')).toBe(1);
  });

  test('before the move is found', () => {
    const s = scene({ moves: [] }).play('1 push', '1 call');
    expect([s.count('echoRefused'), s.hero.echoes.length]).toEqual([1, 1]);
  });

  test('with the echo inside something solid', () => {
    const things = [
      thing('door', [20, 17, 1, 3], { channels: ['a'], inverted: true }),
      thing('switch', [25, 19], { channel: 'a' }),
    ];
    const s = scene({ things }).play('1 push', '70 right', '1 call');
    expect([s.count('echoRefused'), s.hero.echoes.length, calledIn(s)]).toEqual([1, 1, undefined]);
  });
});

describe('no loop beats honest play:', () => {
  const times = (count, ...lines) => Array(count).fill(lines).flat();

  test('a pop neither rewinds heat nor ends the wait after overheating', () => {
    const s = scene().play('1 push', ...times(6, '1 fire', '10'), '1 pop', ...times(3, '1 fire', '10'));
    expect([s.count('overheat'), s.count('fire'), s.hero.gear.state]).toEqual([1, 6, 'Overheated']);
  });

  test('a charge that came out of an echo moves into the next, and is not copied', () => {
    const s = scene().play(charge, '1 fire push', '100', ...times(20, '4 pop', '4 push', '4 fire', '8'));
    expect(s.count('fireCharged')).toBe(1);
    expect(s.play('100', '1 pop', '30').count('fireCharged')).toBe(2);
  });

  test('one charge gives three copies, and the fourth push takes it', () => {
    const s = scene().play(charge, ...times(3, '1 fire push', '1 fire call', '240 fire'));
    expect([s.count('fireCharged'), s.hero.gear.state]).toEqual([3, 'Charged']);
    expect(s.play('1 fire push').hero.gear.state).toBe('Ready');
  });
});
