import { expect, test } from 'vitest';
import { scene, startX, thing } from '#support/scene';

const second = (s) => s.world.heroes[1];

test('player two drops in beside player one, with machines and echoes of their own', () => {
  const s = scene().play('20 right', '10', '10 fire | left run push');
  expect([s.stack, second(s).moves.paths()]).toEqual(['Ground/Idle > Fire', ['Ground/Run']]);
  expect([s.hero.echoes.length, second(s).echoes.length]).toEqual([0, 1]);
});

test.each([
  ['in the air', '10 | jump'],
  ['under a pushed state', '3 | block'],
  ['dead', '40 | right'],
])('player two leaves cleanly while %s, and can come back', (_, line) => {
  const s = scene({ spikes: [[23, 19]] }).play(line, '1');
  expect([s.world.heroes.length, s.world.entity(-2)]).toEqual([1, undefined]);
  expect(second(s.play('60', '1 |')).moves.paths()).toEqual(['Ground/Idle']);
});

test('a player who joins under a low roof is low', () => {
  const s = scene({ solid: [[22, 18, 4, 1]] }).play('50 down right', '2 |');
  expect([second(s).moves.state, second(s).height]).toEqual(['Crouch', 14]);
});

test('a fallen player rejoins the other, and the level goes on', () => {
  const s = scene({ spikes: [[23, 19]], things: [thing('key', [18, 19])] }).play('30 right | left', '60 |');
  expect([s.hero.alive, s.hero.x, s.world.inventory.keys, s.world.deaths]).toEqual([true, second(s).x, 1, 1]);
});

test('when both fall, both go back to the checkpoint', () => {
  const s = scene({ spikes: [[23, 19]] }).play('30 right | right', '60 |');
  expect(s.world.heroes.map(({ x, health }) => [x, health])).toEqual([
    [startX, 5],
    [startX, 5],
  ]);
});

test('when the survivor leaves, the fallen player goes back to the checkpoint', () => {
  const s = scene({ spikes: [[23, 19]] }).play('30 right |', '60');
  expect([s.hero.alive, s.hero.x]).toEqual([true, startX]);
});

test.each(['200 right run |', '200 | right run'])(
  'after "%s", the one left behind has been brought along',
  (line) => {
    const s = scene().play(line);
    expect(Math.min(s.hero.x, second(s).x)).toBeGreaterThan(startX + 500);
  },
);

test('a pop far away takes the other player too', () => {
  const s = scene().play('1 | push', '250 right run | right run', '1 | pop', '2 |');
  expect([s.hero.x, second(s).x]).toEqual([startX, startX]);
});

test('enemies go for the nearer player, and players cannot hurt each other', () => {
  const s = scene({ things: [thing('sentry', [38, 19])] }).play('70 | right', '1 fire |', '140 |');
  expect([s.hero.health, second(s).health]).toEqual([5, 4]);
});

test('dropping out and in again is no way to heal', () => {
  const s = scene().play('1');
  s.strike({ damage: 2 });
  expect(second(s.play('30', '1 |')).health).toBe(3);
});

test.each([
  ['leaps a pit', { empty: [[24, 20, 5, 10]] }, ['18 right run', '8 right run jump'], '40 right run jump'],
  ['leaps spikes', { spikes: [[24, 19, 5]] }, ['16 right run', '8 right run jump'], '40 right run jump'],
  [
    'crawls under a laser',
    { things: [thing('laser', [22, 18.5, 3, 0.5])] },
    ['50 down right'],
    '60 down right',
  ],
  [
    'runs under a crusher',
    { things: [thing('crusher', [22, 14, 2, 2], { travel: { x: 0, y: 64 }, period: 1 })] },
    ['12 right run'],
    '30 right run',
  ],
  [
    'crosses a crumbling ledge',
    { empty: [[22, 20, 3, 10]], things: [thing('crumble', [22, 20, 3, 0.5])] },
    ['16 right run'],
    '30 right run',
  ],
])('player two, joining while player one %s, waits for safe ground', (_, options, before, during) => {
  const s = scene(options).play(...before, `${during} |`, '90 |');
  expect([s.world.deaths, s.world.heroes.length]).toEqual([0, 2]);
});
