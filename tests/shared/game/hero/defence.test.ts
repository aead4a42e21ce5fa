import { expect, test } from 'vitest';
import { scene, startX, thing } from '#support/scene';

test('Block stops a hit from the front, and drains posture, which comes back once the guard is down', () => {
  const s = scene().play('20 block');
  expect([s.strike(), s.hero.health, s.hero.posture]).toEqual(['blocked', 5, 30]);
  expect(s.play('30 block').hero.posture).toBe(30);
  expect(s.play('90').hero.posture).toBe(0);
});

test.each([
  ['from behind', { direction: 1 }],
  ['that cannot be blocked', { unblockable: true }],
])('Block does not stop a hit %s', (_, blow) => {
  const s = scene().play('2 block');
  expect([s.strike(blow), s.stack]).toEqual(['landed', 'Ground/Idle > Block > Hurt']);
});

test('a guard with no posture left breaks, and costs no health', () => {
  const s = scene().play('20 block');
  for (let blow = 0; blow < 4; blow++) s.strike();
  expect([s.stack, s.hero.health]).toEqual(['Ground/Idle > Block > Hurt', 5]);
});

/** The last tick of a Block, begun now, in which a hit is parried. */
function windowAfter(lines, assist = '') {
  const parries = (ticks) =>
    scene()
      .play(...lines, `${ticks} block ${assist}`)
      .strike() === 'parried';
  let ticks = 0;
  while (parries(ticks + 1)) ticks++;
  return ticks;
}

const mash = (times) => Array(times).fill(['5 block', '3']).flat();

test('a hit in the first 12 ticks pushes Parry on top, at no cost', () => {
  expect(windowAfter(['1'])).toBe(12);
  const s = scene().play('3 block');
  s.strike();
  expect([s.stack, s.hero.health, s.hero.posture]).toEqual(['Ground/Idle > Block > Parry', 5, 0]);
  expect(s.play('30').stack).toBe('Ground/Idle');
});

test('mashing shrinks the window toward 4 ticks', () => {
  expect([1, 2, 3, 8].map((times) => windowAfter(mash(times)))).toEqual([9, 6, 4, 4]);
});

test('30 quiet ticks restore the window', () => {
  expect(windowAfter([...mash(4), '26'])).toBe(4);
  expect(windowAfter([...mash(4), '28'])).toBe(12);
});

test('a parry restores the window', () => {
  const s = scene().play(...mash(4), '1 block');
  expect(s.strike()).toBe('parried');
  expect(s.play('20', '12 block').strike()).toBe('parried');
});

test('the assist doubles the window', () => {
  expect(windowAfter(['1'], 'wide-parry')).toBe(24);
});

test('Dodge steps backwards, or the way that is held', () => {
  expect(scene().play('20 dodge').hero.x).toBeLessThan(startX - 40);
  expect(scene().play('14 dodge right').hero.x).toBeGreaterThan(startX + 40);
});

test('Dodge is invulnerable, but only briefly', () => {
  expect(scene().play('10 dodge').strike({ unblockable: true })).toBe('missed');
  expect(scene().play('13 dodge').strike()).toBe('landed');
});

test('Hurt is never pushed over Hurt, and a second of invulnerability follows it', () => {
  const s = scene().play('1');
  expect([s.strike(), s.strike(), s.stack]).toEqual(['landed', 'missed', 'Ground/Idle > Hurt']);
  s.until(({ stack }) => !stack.includes('Hurt'));
  expect(s.play('59').strike()).toBe('missed');
  expect([s.play('1').strike(), s.hero.health]).toEqual(['landed', 3]);
});

test('the invulnerability assist turns away blows and spikes', () => {
  const s = scene({ spikes: [[22, 19, 3]] }).play('90 right invulnerable');
  expect([s.strike(), s.hero.health, s.world.deaths]).toEqual(['missed', 5, 0]);
});

test('fire pressed while hurt is refused or waits, and the end of Hurt pops nothing else', () => {
  const hurt = () => {
    const s = scene().play('1');
    s.strike();
    return s.thaw();
  };
  expect(hurt().play('1 fire', '40').count('fire')).toBe(0);
  const late = hurt().play('12', '1 fire', '40');
  expect(late.log.filter(({ stack }) => stack.endsWith('Fire'))).toHaveLength(10);
});

test('a direction held through an attack walks again by itself', () => {
  const s = scene().play('1 swap', '10 right', '40 right fire');
  expect(s.history().slice(1)).toEqual(['Ground/Walk', 'Ground/Walk > Slash', 'Ground/Walk']);
});

test('death unwinds the whole stack, and the hero is back at the checkpoint in under a second', () => {
  const s = scene({ things: [thing('checkpoint', [24, 19])] }).play('60 right', '1 right block');
  s.strike();
  s.strike({ damage: 5, direction: 1 });
  expect([s.stack, s.world.deaths]).toEqual(['Dead', 1]);
  s.play('59');
  expect([s.stack, s.hero.x, s.hero.health]).toEqual(['Ground/Idle', 24 * 16 + 8, 5]);
});

test.each([
  ['a hit', 3, '20'],
  ['a parry', 6, '2 block'],
])('%s stops the world for %i ticks', (_, ticks, before) => {
  const s = scene().play(before);
  s.strike();
  const { clock } = s.world;
  expect(s.play(`${ticks}`).world.clock).toBe(clock);
  expect(s.play('1').world.clock).toBe(clock + 1);
});

test('a press made in hit-stop is kept, however long that lasts', () => {
  const s = scene().play('1');
  s.world.hitStop(12);
  expect(s.play('1 jump', '12').stack).toBe('Air/Jump');
});

test('block let go and pressed again during a Parry opens a new window', () => {
  const s = scene().play('11 block');
  expect(s.strike()).toBe('parried');
  s.thaw('block').play('5', '10 block');
  expect([s.stack, s.strike()]).toEqual(['Ground/Idle > Block', 'parried']);
});

test('a Dodge out of a slide ends the slide, which does not go on backwards', () => {
  const s = scene().play('20 right run', '2 right run down', '1 down dodge', '30 down');
  expect(s.history().slice(-2)).toEqual(['Ground/Slide > Dodge', 'Ground/Crouch']);
});

test('a Dive that a blow interrupted goes on straight down', () => {
  const s = scene({ spawn: [20, 5] }).play('1', '2 down fire');
  s.strike();
  expect([s.until(({ stack }) => stack === 'Air/Dive').hero.vx, s.play('1').hero.vx]).toEqual([0, 0]);
});
