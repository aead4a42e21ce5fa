import { expect, test } from 'vitest';
import { deliver } from '#game/combat/hit';
import { scene, thing } from '#support/scene';

const facing = (kind, column, options = {}) => scene({ things: [thing(kind, [column, 19])], ...options });
const inState = (name) => (s) => s.thing().brain.state === name;
const lake = { water: [[0, 8, 60, 12]] };

test('a crawler patrols its ledge, and turns at both edges', () => {
  const s = scene({ solid: [[30, 17, 4, 1]], things: [thing('crawler', [32, 16])] });
  const places = Array.from({ length: 400 }, () => s.play('1').thing().x);
  expect([s.thing().y, Math.min(...places) < 30 * 16 + 12, Math.max(...places) > 34 * 16 - 12]).toEqual([
    17 * 16,
    true,
    true,
  ]);
  expect(new Set(s.history('brain'))).toEqual(new Set(['Patrol/Creep', 'Patrol/Turn']));
});

test('a crawler hurts to touch, and can be jumped, blocked or shot', () => {
  expect(facing('crawler', 23).play('70').hero.health).toBe(4);
  expect(facing('crawler', 23).play('40 right jump').hero.health).toBe(5);
  expect(facing('crawler', 23).play('100 block').hero.health).toBe(5);
  expect(facing('crawler', 26).play('1 fire', '14', '1 fire', '30').thing()).toBeUndefined();
});

test('being hit pushes Stagger, which pops back to what the enemy was doing, with its timer', () => {
  const s = facing('sentry', 26).until(inState('Aim')).play('1 fire').until(inState('Flinch'));
  const ticks = s.thing().brain.ticksAt(0);
  expect(s.thing().brain.paths()).toEqual(['Posted/Aim', 'Stagger/Flinch']);
  expect(s.until(inState('Aim')).thing().brain.ticks).toBe(ticks);
});

test('a sentry aims, then fires, and its shot can be blocked', () => {
  expect(facing('sentry', 28).play('120').hero.health).toBe(4);
  const s = facing('sentry', 28).play('120 block');
  expect([s.hero.health, s.count('block')]).toEqual([5, 1]);
});

test('a sentry does not fire through a wall', () => {
  expect(
    facing('sentry', 28, { solid: [[24, 15, 1, 5]] })
      .play('200')
      .count('windUp'),
  ).toBe(0);
});

test('a parry sends the shot back to the sentry, wherever it stands', () => {
  const s = scene({ solid: [[29, 15, 1, 1]], things: [thing('sentry', [29, 14])] });
  s.until(({ shots, hero }) => shots[0] && shots[0].x - hero.x < 30).until(
    () => s.count('parry') > 0,
    'block',
  );
  expect([s.shots[0].style, s.thing().posture]).toEqual(['returned', 35]);
  expect([s.play('60').thing(), s.hero.health]).toEqual([undefined, 5]);
});

test('a duelist blocks shots from the front, but not a charged one', () => {
  const s = facing('duelist', 32).play('45 fire');
  expect([s.thing().health, s.count('deflect')]).toEqual([8, 1]);
  expect(s.history('brain').some((stack) => stack.endsWith('> Guard'))).toBe(true);
  expect(s.play('30').thing().health).toBe(5);
});

test('a duelist closes in, strings three cuts together, and then lunges', () => {
  const s = facing('duelist', 27).until(inState('Lunge'), 'invulnerable');
  const states = s.history('brain').map((path) => path.split('/').at(-1));
  expect(states.filter((state) => !['Wait', 'Approach'].includes(state)).join(' ')).toBe(
    'WindUp Cut WindUp Cut WindUp Cut Recover LungeWindUp Lunge',
  );
});

test('parrying the whole string breaks a duelist, and a slash then finishes it', () => {
  const s = facing('duelist', 27).play('1 swap');
  for (let cut = 1; cut <= 3; cut++) {
    s.until(() => inState('WindUp')(s) && s.thing().brain.ticks === 22).until(
      () => s.count('parry') === cut,
      'block',
      20,
    );
  }
  s.play('20');
  expect([s.thing().brain.state, s.hero.health]).toEqual(['Broken', 5]);
  s.until(({ hero }) => s.thing().x - hero.x < 30, 'right').play('12 fire');
  expect([s.count('finisher'), s.thing()]).toEqual([1, undefined]);
});

test('a duelist turns a Slash and answers it with a full wind-up, but not one that it never saw coming', () => {
  const met = facing('duelist', 22).play('1 swap', '4 fire');
  expect([met.thing().health, met.count('deflect'), met.thing().brain.state]).toEqual([8, 1, 'WindUp']);
  const s = scene({ things: [thing('duelist', [40, 19], { facing: 1 })] }).play('1 swap');
  expect(deliver(s.thing(), 'slash', { damage: 1, strain: 0 }, 1)).toBe('landed');
});

test('a broken enemy that is left alone recovers', () => {
  const s = facing('duelist', 40).play('1');
  s.thing().strain(100);
  expect(s.play('1').thing().brain.state).toBe('Broken');
  expect([s.play('140').thing().brain.depth, s.thing().posture]).toEqual([1, 0]);
});

test('a bulwark stops every shot from the front, and cannot be dodged through', () => {
  const s = facing('bulwark', 30).play('50 fire', '30');
  expect([s.thing().health, s.count('deflect')]).toEqual([4, 2]);
  s.play(...Array(8).fill(['1 right dodge invulnerable', '24 right run invulnerable']).flat());
  expect(s.hero.x).toBeLessThan(s.thing().x);
});

test('a bulwark is slow to turn, and open from behind', () => {
  const s = scene({ things: [thing('bulwark', [24, 19], { facing: 1 })] }).play('50');
  expect([s.thing().facing, s.thing().brain.state]).toEqual([1, 'Turn']);
  expect(s.play('1 fire', '12').thing().health).toBe(3);
});

test('a bulwark is open to a Dive', () => {
  expect(
    facing('bulwark', 20, { spawn: [20, 13] })
      .play('1', '1 down fire', '20')
      .thing().health,
  ).toBe(2);
});

test('a wisp flies in eight directions, and swoops on the hero', () => {
  const s = scene({ things: [thing('wisp', [27, 14])] }).until(inState('Stalk'));
  s.until(() => {
    const { aimX, aimY } = s.thing();
    if (inState('Stalk')(s))
      expect((Math.atan2(aimY, aimX) / (Math.PI / 4) + 8.0001) % 1).toBeLessThan(0.001);
    return inState('Swoop')(s);
  });
  expect(s.play('40').hero.health).toBe(4);
});

test('an eel hunts a swimmer, and its bite can be dodged but not blocked', () => {
  const hunted = () =>
    scene({ ...lake, spawn: [20, 14], things: [thing('eel', [28, 14])] }).until(inState('Lunge'));
  expect(hunted().play('30 block').hero.health).toBe(4);
  expect(hunted().play('3', '30 dodge right').hero.health).toBe(5);
});

test('an eel ignores a hero on land, and never leaves the water', () => {
  const pool = { water: [[22, 20, 12, 5]], things: [thing('eel', [26, 23])] };
  expect(scene(pool).play('200').history('brain')).toEqual(['Submerged/Lurk']);
  const s = scene(pool).play('50 right');
  for (let tick = 0; tick < 400; tick++) expect(s.play('1 up invulnerable').thing().inWater).toBe(true);
  expect(s.count('enemyStrike')).toBeGreaterThan(1);
});

test.each([
  ['sentry', {}, ['windUp']],
  ['duelist', {}, ['windUp', 'windUpUnblockable']],
  ['bulwark', {}, ['windUpUnblockable']],
  ['wisp', {}, ['windUp']],
  ['eel', lake, ['windUpUnblockable']],
])('every attack of a %s is announced at least 24 ticks ahead', (kind, options, warnings) => {
  const s = facing(kind, 26, options).play('900 invulnerable');
  const seen = new Set();
  let warned = Number.NaN;
  s.log.forEach(({ events }, tick) => {
    if (events.includes('enemyStrike') || events.includes('enemyFire')) {
      expect(tick - warned).toBeGreaterThanOrEqual(24);
      warned = Number.NaN;
    }
    for (const event of events.filter((type) => type.startsWith('windUp'))) {
      seen.add(event);
      warned = tick;
    }
  });
  expect([...seen]).toEqual(warnings);
  expect(s.count('enemyStrike') + s.count('enemyFire')).toBeGreaterThan(2);
});

test('a channel is powered when the last enemy on it is defeated', () => {
  const s = scene({
    things: [thing('crawler', [30, 19], { channel: 'a' }), thing('crawler', [40, 19], { channel: 'a' })],
  });
  s.thing(0).crush();
  expect(s.world.channels.powered('a')).toBe(false);
  s.thing(1).crush();
  expect(s.world.channels.powered('a')).toBe(true);
});

test.each(['duelist', 'bulwark'])(
  'a %s broken late in a wind-up winds up afresh when it comes round',
  (kind) => {
    const s = scene({ things: [thing(kind, [22, 18, 1, 2])] });
    const { brain } = s.thing();
    s.until(() => brain.state === 'WindUp' && brain.ticks === 24);
    s.thing().strain(100);
    s.until(() => brain.state === 'Broken').until(() => brain.state === 'WindUp');
    const cameRound = s.log.length;
    expect(s.until(() => brain.state !== 'WindUp').log.length - cameRound).toBeGreaterThanOrEqual(24);
  },
);

test('a duelist does not cut through a door that shuts in its face', () => {
  const door = thing('door', [21, 17, 1, 3], { channels: ['a'], inverted: true });
  const s = scene({ things: [thing('duelist', [22, 18, 1, 2]), door] });
  s.until(() => s.thing().brain.state === 'WindUp').world.channels.latch('a');
  expect([s.play('120').count('enemyStrike'), s.hero.health]).toEqual([3, 5]);
});

test('a bulwark does not bash at a hero behind a wall', () => {
  const things = [thing('bulwark', [18, 18, 1, 2], { facing: 1 })];
  const s = scene({ solid: [[21, 15, 1, 5]], spawn: [22, 19], things });
  expect(s.play('400').count('windUpUnblockable')).toBe(0);
});

test('an enemy that is wider than its object, and was placed against a wall, is not stuck in it', () => {
  const s = scene({ solid: [[31, 10, 1, 10]], things: [thing('bulwark', [30, 18, 1, 2])] });
  expect(s.play('120').thing().x).toBeLessThan(28 * 16);
});

test('an enemy placed on a far platform is still riding it when the hero comes', () => {
  const platform = thing('platform', [80, 14, 3, 0.5], { travel: { x: 100, y: 0 } });
  const s = scene({ things: [thing('sentry', [81, 12, 1, 2]), platform] }).play('130', '200 right run');
  expect([s.thing().x, s.thing().floor]).toEqual([s.thing(1).x, s.thing(1).id]);
});
