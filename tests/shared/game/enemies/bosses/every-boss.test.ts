import { describe, expect, test } from 'vitest';
import { activeBoss } from '#game/enemies/bosses/boss';
import { bossKinds } from '#game/world/kinds';
import { World } from '#game/world/world';
import { bit } from '#shared/command';
import { aimAt } from '#support/aim-at';
import { Bout, bout, lastPhaseOf, phases } from '#support/bout';
import { faultIn, masher, seeded } from '#support/masher';
import { scene, thing } from '#support/scene';
import { worldHash } from '#support/world-hash';

const doorwayHeight = { forgemaster: 128, leviathan: 144, redactor: 128, recursor: 144 };

describe.each(bossKinds.map(({ type }) => type))('the %s', (kind) => {
  test('sleeps, and cannot be hurt, until the hero has left even the lip of the doorway', () => {
    const fight = new Bout(kind).standAt(6, doorwayHeight[kind]).play('200');
    expect([fight.hero.onFloor, activeBoss(fight.world), fight.hit('charged')]).toEqual([true, undefined, 0]);
    fight.play('20 right', '290');
    expect(activeBoss(fight.world)).toBe(fight.boss);
    expect(fight.count('bossRoar')).toBe(1);
  });

  test('erases, as it wakes, an echo that would lead out of the arena', () => {
    const fight = new Bout(kind).play('6 push');
    expect(fight.hero.echoes).toHaveLength(1);
    expect(fight.begin().hero.echoes).toHaveLength(0);
  });

  test('is not woken by a called echo, and cannot be hurt from outside while only an echo is within', () => {
    const callFromOutside = (fight) => {
      fight.world.inventory.grant('call');
      return fight.standAt(150, 8).play('1 push').standAt(-60, doorwayHeight[kind]).play('1 call', '20');
    };
    expect(activeBoss(callFromOutside(new Bout(kind)).world)).toBeUndefined();
    const fight = callFromOutside(bout(kind));
    expect([fight.world.registry.called.length, fight.hit('returned')]).toEqual([1, 0]);
  });

  test('has an arena that reaches both its walls', () => {
    const { left, right } = new Bout(kind).boss.arena;
    expect(right - left).toBe(36 * 16);
  });

  test('lets no blow skip a phase', () => {
    const { boss } = bout(kind);
    boss.suffer({ damage: 1000, strain: 0 });
    expect(boss.health).toBe(boss.species.phases[0]);
  });

  test('gives the hero their health back when a phase is won', () => {
    const fight = bout(kind);
    fight.hero.health = 1;
    fight.boss.health = fight.boss.phaseHealth;
    expect(fight.play('1 invulnerable').hero.health).toBe(5);
  });

  test('dies slowly and harmlessly, and only then opens the door', () => {
    const fight = bout(kind, lastPhaseOf(kind)).play('130 invulnerable');
    const { channel } = fight.boss.spec;
    fight.boss.health = 0;
    fight.play('1 invulnerable', '150');
    expect(fight.world.channels.powered(channel)).toBe(false);
    fight.play('60');
    expect([fight.boss, fight.count('bossDeath'), fight.count('hurt')]).toEqual([undefined, 1, 0]);
    expect(fight.world.channels.powered(channel)).toBe(true);
  });

  test('is whole and asleep again after the hero dies, with nothing left in the air', () => {
    const fight = bout(kind, 1).until(({ world }) => world.deaths > 0, '', 6000);
    const { boss, world } = fight.play('60');
    expect([boss.health, boss.brain.state]).toEqual([boss.species.health, 'Asleep']);
    expect(world.registry.others.filter(({ spec }) => !spec).length).toBe(0);
  });

  test('wakes and fights in a bare room that was not made for it', () => {
    const fight = scene({ things: [thing(kind, [26, 19])] }).until(({ world }) => world.deaths > 0, '', 6000);
    expect(fight.count('bossRoar')).toBeGreaterThan(0);
  });
});

describe.each(phases)('the %s, in phase %i,', (kind, phase) => {
  test('announces each attack at least 24 ticks before it', () => {
    const fight = bout(kind, phase);
    const warned = new Map();
    const notice = [];
    for (let tick = 0; tick < 1800; tick++) {
      for (const { type, source } of fight.world.events) {
        if (type.startsWith('windUp')) warned.set(source, tick);
        if (type !== 'enemyStrike' && type !== 'enemyFire') continue;
        notice.push(tick - (warned.get(source) ?? tick));
        warned.delete(source);
      }
      fight.play('1 invulnerable');
    }
    expect(notice.length).toBeGreaterThan(6);
    expect(Math.min(...notice)).toBeGreaterThanOrEqual(24);
  });

  test('goes on attacking under a hail of blows', () => {
    const fight = bout(kind, phase);
    for (let blow = 0; blow < 120; blow++) {
      fight.boss.health += fight.hit('slash');
      fight.play('19 invulnerable');
    }
    expect(fight.count('enemyStrike') + fight.count('enemyFire')).toBeGreaterThan(8);
  });

  test('is not beaten by a hero who stays in one place and shoots, wherever that is', () => {
    const fight = bout(kind, phase);
    const { world, hero } = fight;
    const start = world.snapshot();
    const rises = kind === 'leviathan' ? [-80, -34, 0, 48, 96] : [0];
    const winners = [];
    for (const rise of rises) {
      for (const along of [7, 200, 288, 569]) {
        for (const stance of [0, bit.down]) {
          world.restore(start);
          fight.standAt(along, rise);
          const { x, y } = hero;
          while (hero.alive && fight.boss.phase === phase && world.tick < start.tick + 3600) {
            const lettingGo = kind === 'forgemaster' ? world.tick % 34 < 17 : hero.gear.state === 'Charged';
            world.step([{ held: stance | (lettingGo ? 0 : bit.fire), aim: aimAt(hero, fight.boss) }]);
            hero.placeAt(x, y);
          }
          if (fight.boss.phase !== phase) winners.push({ along, rise, stance, left: hero.health });
        }
      }
    }
    expect(winners).toEqual([]);
  });

  test('stays in its arena while two players mash, and a copy of the fight goes on alike', () => {
    const fight = bout(kind, phase);
    const { world } = fight;
    const players = [masher(seeded(phase)), masher(seeded(phase + 7))];
    const copy = new World(world.level);
    for (let tick = 0; tick < 1500; tick++) {
      if (tick % 300 === 0) copy.restore(JSON.parse(JSON.stringify(world.snapshot())));
      const commands = players
        .map((next) => next())
        .map(({ held, aim }) => ({ held: held | bit.invulnerable, aim }));
      world.step(commands);
      copy.step(commands);
      expect(faultIn(world)).toBeUndefined();
      if (tick % 300 === 299) expect(worldHash(copy)).toBe(worldHash(world));
    }
    expect(fight.boss.arena.holds(fight.boss)).toBe(true);
  });
});
