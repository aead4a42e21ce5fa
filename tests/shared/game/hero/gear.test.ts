import { expect, test } from 'vitest';
import { scene, thing } from '#support/scene';

test.each([
  ['', 'Ground/Idle'],
  ['right', 'Ground/Walk'],
  ['right run', 'Ground/Run'],
  ['down', 'Ground/Crouch'],
])('holding "%s", Fire and Block are pushed over %s and pop back to it', (held, below) => {
  const s = scene().play(`10 ${held}`, `1 ${held} fire`, `20 ${held}`, `20 ${held} block`, `5 ${held}`);
  expect(s.history()).toEqual([below, `${below} > Fire`, below, `${below} > Block`, below]);
  expect(s.log.filter(({ stack }) => stack.endsWith('Fire'))).toHaveLength(10);
});

test('Fire keeps momentum and steering', () => {
  const path = (fire) =>
    scene()
      .play('20 right run', `1 right run jump ${fire}`, '4 right run jump', '30 left')
      .log.map(({ x, y }) => [x, y]);
  expect(path('fire')).toEqual(path(''));
});

test('Fire keeps the hitbox of the state below', () => {
  expect(scene().play('5 down', '1 down fire', '4').hero.height).toBe(14);
});

test('a jump pressed during Fire is taken at once', () => {
  expect(scene().play('1 fire', '1 jump').stack).toBe('Air/Jump');
});

test('a press of fire made early is fired as soon as Fire is over', () => {
  const s = scene().play('1 fire', '4', '1 fire', '20');
  expect(s.log.flatMap(({ events }, at) => (events.includes('fire') ? [at + 1] : []))).toEqual([1, 11]);
});

test.each([
  ['', 1, 0],
  ['left', -1, 0],
  ['up', 0, -1],
  ['up right', 1, -1],
  ['up left', -1, -1],
  ['down', 1, 0],
  ['aim=135', -1, -1],
  ['right aim=180', -1, 0],
])('holding "%s" on the floor fires toward %i, %i', (held, x, y) => {
  const [{ vx, vy }] = scene().play(`1 ${held} fire`).shots;
  expect([Math.sign(Math.round(vx)) + 0, Math.sign(Math.round(vy)) + 0]).toEqual([x, y]);
  expect(Math.hypot(vx, vy)).toBeCloseTo(440, 2);
});

test('while the mouse or stick aims, the hero faces the aim and can walk backwards', () => {
  const { hero } = scene().play('20 right aim=170');
  expect([hero.facing, hero.vx]).toEqual([-1, 110]);
});

test('a shot from a wall slide goes away from the wall', () => {
  const s = scene({ solid: [[22, 0, 1, 20]], spawn: [21, 6] }).play('30 right', '3 right fire');
  expect([s.stack, s.shots[0].vx, s.hero.vy]).toEqual(['Air/WallSlide > Fire', -440, 70]);
});

test('holding fire charges in Gear while the body moves freely, and letting go fires', () => {
  const s = scene().play('20 fire', '20 fire right run', '20 fire right run jump');
  expect(s.history('gear')).toEqual(['Ready', 'Charging', 'Charged']);
  expect(s.history()).toEqual(['Ground/Idle > Fire', 'Ground/Idle', 'Ground/Run', 'Air/Jump', 'Air/Fall']);
  s.play('1');
  expect([s.stack, s.hero.gear.state, s.shots.at(-1).style]).toEqual(['Air/Fall > Fire', 'Ready', 'charged']);
});

test('letting go before the charge is full fires nothing more', () => {
  const s = scene().play('30 fire', '10');
  expect([s.count('fire'), s.count('fireCharged')]).toEqual([1, 0]);
});

test('a charged shot pierces, and a plain one does not', () => {
  const things = [thing('sentry', [36, 19]), thing('sentry', [38, 19])];
  const plain = scene({ things }).play('1 fire', '60');
  expect([plain.thing(0).health, plain.thing(1).health]).toEqual([2, 3]);
  const charged = scene({ things }).play('50 fire up', '60');
  expect([charged.thing(0), charged.thing(1)]).toEqual([undefined, undefined]);
});

test('rapid fire overheats, which refuses Fire until it has cooled; steady fire never does', () => {
  const volley = (shots, gap) =>
    Array(shots)
      .fill(['1 fire', `${gap}`])
      .flat();
  const rapid = scene().play(...volley(10, 9));
  expect([rapid.hero.gear.state, rapid.count('fire')]).toEqual(['Overheated', 6]);
  expect(rapid.play('60', '1 fire').count('fire')).toBe(7);
  expect(
    scene()
      .play(...volley(30, 32))
      .history('gear'),
  ).toEqual(['Ready']);
});

test('swap holsters and draws without disturbing the body', () => {
  const s = scene().play('10 right', '5 right swap', '5 right', '5 right swap');
  expect([s.history('gear'), s.history()]).toEqual([['Ready', 'Holstered', 'Ready'], ['Ground/Walk']]);
});

test('holstered, fire slashes: a short reach, and heavy on posture', () => {
  const slashAt = (column) => scene({ things: [thing('sentry', [column, 19])] }).play('1 swap', '8 fire');
  const near = slashAt(22);
  expect([near.stack, near.shots, near.thing().health, near.thing().posture]).toEqual([
    'Ground/Idle > Slash',
    [],
    2,
    40,
  ]);
  expect(slashAt(23).thing().health).toBe(3);
});

test('the fastest shot stops at the thinnest wall, from any distance', () => {
  for (let offset = 0; offset < 10; offset++) {
    const things = [
      thing('sentry', [36, 19]),
      thing('door', [26, 10, 1, 10], { width: 1, channels: ['shut'] }),
    ];
    const s = scene({ things });
    s.hero.x += offset;
    expect([s.play('50 fire', '50').count('fireCharged'), s.thing().health]).toEqual([1, 3]);
  }
});

test('a slash does not reach through a wall', () => {
  const s = scene({ solid: [[21, 10, 1, 10]], things: [thing('switch', [22, 19], { channel: 'a' })] });
  expect(s.play('1 swap', '20 right', '16 fire').thing().on).toBe(false);
});

test('holstering an overheated blaster and drawing it again does not shorten the wait', () => {
  const waitAfter = (...lines) => {
    const s = scene().play(...Array(6).fill(['1 fire', '9']).flat(), ...lines);
    expect(s.hero.gear.state).toBe('Overheated');
    return s.until(({ hero }) => hero.gear.state === 'Ready').log.length;
  };
  expect(waitAfter('1 swap', '20', '1 swap')).toBe(waitAfter());
});

test('a shot on the first tick of a wall slide goes away from the wall too', () => {
  const s = scene({ solid: [[21, 5, 1, 15]] }).play('5 right', '10 right jump');
  expect(s.until(({ stack }) => stack === 'Air/WallSlide', 'right').play('1 right fire').hero.aimX).toBe(-1);
});
