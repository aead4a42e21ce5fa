import { expect, it } from 'vitest';
import { describeProblem } from '#level/problem';
import { checkHints } from '#solver/waypoints/check-hints';
import { poses } from '#solver/waypoints/hint';
import { stagesOf } from '#solver/waypoints/stages';
import { scene } from '#support/scene';
import { levelOf, object, tmx } from '../level/sample-map';

const channels = ['main', 'main gate', 'main left', 'to do  list'];

function levelWith(...hints) {
  const guards = channels.map((channel, at) => object('sentry', { channel }, undefined, 10 + at));
  const waypoints = hints.map((hint, at) =>
    object('waypoint', { hint: hint.replaceAll('"', '&quot;') }, undefined, 20 + at),
  );
  return levelOf(tmx({ objects: [...guards, ...waypoints].join('') }));
}

it.each([
  ['on Main Gate', { on: 'main gate', poses: [] }],
  ['ground on main gate right', { on: 'main gate', poses: ['ground', 'right'] }],
  ['off main gate, on main', { off: 'main gate', on: 'main' }],
  ['on main left', { on: 'main left', poses: [] }],
  ['on "main" left', { on: 'main', poses: ['left'] }],
  ['on "main gate"', { on: 'main gate' }],
  ['on to do list do 6 jump,12', { on: 'to do  list', script: [{ ticks: 6 }, { ticks: 12 }] }],
])('the hint %j names a channel, spaces and all', (hint, meaning) => {
  expect(stagesOf(levelWith(hint), 'direct')[0].hint).toMatchObject(meaning);
});

it('lists every hint that the route finder would refuse', () => {
  const level = levelWith('grund', 'ground', 'cog take', 'off side', 'until Stuned', 'do 2 jump');
  expect(checkHints(level).map(describeProblem)).toEqual([
    'Object 20 (waypoint): "grund" means nothing in a hint. Did you mean "ground"?',
    expect.stringContaining('Object 22 (waypoint): Its box must touch one of: cog, key, pickup.'),
    expect.stringContaining('Object 23 (waypoint): Nothing has the channel "side".'),
    expect.stringContaining('Object 24 (waypoint): No enemy in its box has the state "stuned".'),
    expect.stringContaining('Object 25 (waypoint): Each step after "do" must last at least 6 ticks.'),
  ]);
});

it('counts a hero on a called echo as riding, and not one on rock or in the air', () => {
  const play = scene().play('10', '1 push', '6', '1 call');
  expect(poses.riding(play.hero)).toBe(false);
  expect(poses.riding(play.play('20 jump').hero)).toBe(false);
  expect(poses.riding(play.until(({ hero }) => hero.onFloor).hero)).toBe(true);
});
