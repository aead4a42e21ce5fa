/** What each verb does with each state of the hero, each prop and each enemy. A new one fails until it has a row. */
import { describe, expect, test } from 'vitest';
import { movesChart } from '#game/hero/moves-chart';
import * as props from '#game/props/all';
import { bossKinds, enemyKinds } from '#game/world/kinds';
import { bases, heroIn, pushes, pushOver } from '#support/hero-states';
import { floorY, scene, startX, thing } from '#support/scene';

const calledIn = ({ world }) => world.registry.called[0];
const farAway = [80 * 16, floorY];

describe('the hero', () => {
  /** For each state: the stack that an echo called from it ends up in. */
  const settlesIn = {
    Idle: 'Ground/Idle',
    Walk: 'Ground/Idle',
    Run: 'Ground/Idle',
    Skid: 'Ground/Idle',
    Shove: 'Ground/Idle',
    Crouch: 'Ground/Idle',
    Crawl: 'Ground/Idle',
    Slide: 'Ground/Idle',
    Jump: 'Ground/Idle',
    Fall: 'Ground/Idle',
    WallSlide: 'Ground/Idle',
    Dive: 'Ground/Idle',
    Float: 'Swim/Float',
    Stroke: 'Swim/Float',
    Fire: 'Ground/Idle',
    Slash: 'Ground/Idle',
    Dodge: 'Ground/Idle',
    Hurt: 'Ground/Idle',
    Block: 'Ground/Idle > Block',
    Parry: 'Ground/Idle > Block',
  };

  /** Pushes in a state, and then stands the hero far away, in a relay if asked. */
  function banked(state, inRelay = false) {
    const things = inRelay ? [thing('relay', [76, 10, 8, 10])] : [];
    const s = state in bases ? heroIn(state, things) : pushOver('Idle', state, things);
    const held = bases[state]?.held ?? (settlesIn[state].includes('Block') ? 'block' : '');
    const stack = s.thaw(held).stack;
    const { x, y, vx } = s.hero;
    const next = s.play(`1 ${held} push`).log.at(-1);
    s.hero.standAt(...farAway);
    return { s: s.play('20'), held, stack, place: [x, y], vx, next };
  }

  test('has a row for every state in which the hero is alive', () => {
    const leaves = movesChart.states
      .filter((state) => state.leaf === state && state.data.alive)
      .map(({ name }) => name);
    expect(Object.keys(settlesIn).sort()).toEqual(leaves.sort());
    expect(Object.keys(settlesIn).sort()).toEqual(Object.keys({ ...bases, ...pushes }).sort());
  });

  describe.each(Object.keys(settlesIn))('in %s', (state) => {
    test('a push banks the state, and a pop goes on from it just as the push did', () => {
      const { s, held, stack, next } = banked(state);
      expect(movesChart.view(s.hero.echoes[0].moves).paths().join(' > ')).toBe(stack);
      expect(s.play(`1 ${held} pop`).log.at(-1)).toMatchObject({
        stack: next.stack,
        x: next.x,
        y: next.y,
        vy: next.vy,
      });
    });

    test('a call sets it going from there, and leaves the hero be', () => {
      const { s, stack, place } = banked(state);
      const echo = calledIn(s.play('1 call'));
      expect([echo.moves.paths().join(' > '), echo.x, echo.y]).toEqual([stack, ...place]);
      expect([s.play('200') && echo.moves.paths().join(' > '), s.hero.x]).toEqual([
        settlesIn[state],
        farAway[0],
      ]);
    });

    test("a pop in a relay gives the hero its speed, in the hero's own place", () => {
      const { s, held, vx } = banked(state, true);
      s.play(`1 ${held} pop`);
      expect([s.count('echoRelay'), s.hero.echoes]).toEqual([1, []]);
      expect(Math.abs(s.hero.x - farAway[0])).toBeLessThan(6);
      expect(Math.abs(s.hero.vx - vx)).toBeLessThan(35);
    });
  });

  test.each(['push', 'pop', 'call'])('in Dead, %s does nothing', (verb) => {
    const s = scene().play('1 push');
    s.hero.crush();
    s.log = [];
    expect([s.play(`1 ${verb}`).log[0].events, s.hero.echoes, calledIn(s)]).toEqual([[], [], undefined]);
  });
});

describe('the props', () => {
  const wire = { channel: 'a' };
  const wall = [24, 17, 1, 3];
  const floor = [22, 20, 4, 1];
  /**
   * For each: where it lies and its properties; what a push, a pop and a call do with the echo's place inside it;
   * the events of an echo that walks to it; and whether a scope banks it.
   */
  // biome-ignore format: a table reads best with a row to a line.
  const rows = {
    checkpoint: [[24, 19], {}, 'echoPush echoPop echoCall', '', false],
    cog: [[24, 19], {}, 'echoPush echoPop echoCall', '', false],
    cracked: [wall, {}, 'echoPush echoRefused echoRefused', '', true],
    crate: [[24, 18, 2, 2], {}, 'echoPush echoRefused echoRefused', 'crateScrape', true],
    crumble: [floor, {}, 'echoPush echoPop echoCall', 'crumbling crumbled', true],
    crusher: [wall, { travel: { x: 0, y: -16 }, period: 600 }, 'echoPush echoRefused echoRefused', '', false],
    current: [[23, 17, 4, 3], { flow: { x: 1, y: 0 } }, 'echoPush echoPop echoCall', '', false],
    door: [wall, {}, 'echoPush echoRefused echoRefused', '', true],
    entrance: [[24, 19], {}, 'echoPush echoPop echoCall', '', false],
    exit: [[24, 19], {}, 'echoPush echoPop echoCall', '', false],
    flood: [[23, 17, 4, 3], { ...wire, travelY: 16 }, 'echoPush echoPop echoCall', 'splash stroke', true],
    jammer: [[23, 17, 4, 3], {}, 'echoPush echoPop echoCall', '', false],
    keeper: [[24, 19], {}, 'echoPush echoPop echoCall', '', false],
    key: [[24, 19], {}, 'echoPush echoPop echoCall', '', true],
    laser: [wall, {}, 'echoPush echoPop echoCall', 'echoBroken', false],
    nullfield: [[23, 17, 4, 3], {}, 'echoRefused echoRefused echoRefused', 'echoBroken', false],
    pickup: [[24, 19], {}, 'echoPush echoPop echoCall', '', false],
    platform: [floor, wire, 'echoPush echoPop echoCall', '', true],
    relay: [[23, 17, 4, 3], {}, 'echoRefused echoPop echoCall', '', false],
    saw: [[24, 18, 2, 2], wire, 'echoPush echoPop echoCall', 'echoBroken', true],
    scope: [[23, 17, 4, 3], {}, 'echoPush echoPop echoCall', '', false],
    sign: [[24, 19], {}, 'echoPush echoPop echoCall', '', false],
    spring: [[24, 19], {}, 'echoPush echoPop echoCall', 'spring', false],
    surge: [wall, {}, 'echoPush echoPop echoCall', 'echoBroken', true],
    switch: [[24, 19], wire, 'echoPush echoPop echoCall', 'switchOn', true],
    trophy: [[24, 19], { shows: 'cogs' }, 'echoPush echoPop echoCall', '', false],
    trigger: [wall, wire, 'echoPush echoPop echoCall', '', false],
  };
  const inside = [24.5 * 16, floorY];
  const verbEvents = ['echoPush', 'echoPop', 'echoCall', 'echoRefused'];
  const ownEvents = ['step', 'land', ...verbEvents];

  test('each have a row', () => {
    expect(Object.keys(rows).sort()).toEqual(Object.keys(props).sort());
  });

  describe.each(Object.entries(rows))('%s', (type, [place, properties, verbs, meeting, isBanked]) => {
    const roomWith = (...more) =>
      scene({ empty: place === floor ? [floor] : [], things: [thing(type, place, properties), ...more] });

    test(`around the echo's place gives ${verbs}`, () => {
      const outcomes = ['push', 'pop', 'call'].map((verb) => {
        const s = roomWith();
        if (verb === 'push') s.hero.standAt(...inside);
        else {
          const [echo] = s.play('1 push').hero.echoes;
          s.hero.echoes = [{ ...echo, hero: { ...echo.hero, x: inside[0] } }];
        }
        return s
          .play(`1 ${verb}`)
          .log.at(-1)
          .events.find((event) => verbEvents.includes(event));
      });
      expect(outcomes.join(' ')).toBe(verbs);
    });

    test(`met by a called echo gives "${meeting}", and the player nothing`, () => {
      const s = roomWith().play('1 right push', '1 call', '80');
      const events = new Set(
        s.log.flatMap((entry) => entry.events).filter((event) => !ownEvents.includes(event)),
      );
      expect([...events].join(' ')).toBe(meeting);
      expect(s.world).toMatchObject({
        finished: false,
        deaths: 0,
        inventory: { keys: 0, spent: [] },
        savePoint: { checkpoint: 0, cogs: [] },
      });
    });

    test(isBanked ? 'is put back by a pop from its scope' : 'is not banked by a scope', () => {
      const s = roomWith(thing('scope', [16, 10, 14, 12])).play('1 push');
      s.thing().remove();
      expect(s.play('1', '1 pop').thing() !== undefined).toBe(isBanked);
    });
  });
});

describe.each([...enemyKinds, ...bossKinds].map((kind) => [kind.type, bossKinds.includes(kind)]))(
  'the %s',
  (type, isBoss) => {
    const meeting = (...more) => scene({ things: [thing(type, [27, 19]), ...more] });

    test('is not rewound by a pop', () => {
      const s = meeting().play('1 push');
      s.thing().health++;
      const { health } = s.thing();
      expect(s.play('1 pop').thing().health).toBe(health);
    });

    test('goes for a called echo, though the hero is nearer', () => {
      const s = meeting().play('1 push');
      s.hero.standAt(startX + 48, floorY);
      expect(s.play('1 call', '1').thing().target).toBe(calledIn(s));
    });

    test('can meet a called echo for its whole life, which never counts as a death', () => {
      const s = meeting().play('1 right push');
      s.hero.standAt(startX - 200, floorY);
      s.play('1 call invulnerable').until((each) => !calledIn(each), 'invulnerable', 400);
      expect([s.count('echoCall'), s.world.deaths]).toEqual([1, 0]);
    });

    test(isBoss ? 'is not banked by a scope' : 'is put back by a pop from its scope, and by no call', () => {
      const healthAfter = (verb) => {
        const s = meeting(thing('scope', [16, 10, 14, 12])).play('1 push');
        s.thing().health++;
        return s.play(`1 ${verb}`).thing().health - s.thing().species.health;
      };
      expect([healthAfter('pop'), healthAfter('call')]).toEqual([isBoss ? 1 : 0, 1]);
    });
  },
);
