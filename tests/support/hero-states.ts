import { expect } from 'vitest';
import { scene, thing } from './scene';

const tallWall = { solid: [[22, 0, 1, 20]], spawn: [21, 2] };
const lake = { water: [[0, 0, 100, 20]], spawn: [20, 10] };

/** How to get into each state, the keys that keep it going, and its room. */
export const bases = {
  Idle: { lines: ['1'], held: '' },
  Walk: { lines: ['10 right'], held: 'right' },
  Run: { lines: ['10 right run'], held: 'right run' },
  Skid: { lines: ['10 right run', '1 left run'], held: 'left run' },
  Shove: { lines: ['5 right'], held: 'right', room: { things: [thing('crate', [21, 18, 2, 2])] } },
  Crouch: { lines: ['2 down'], held: 'down' },
  Crawl: { lines: ['5 down right'], held: 'down right' },
  Slide: { lines: ['10 right run', '2 right run down'], held: 'right run down' },
  Jump: { lines: ['2 jump'], held: 'jump' },
  Fall: { lines: ['2'], held: '', room: { spawn: [20, 2] } },
  WallSlide: { lines: ['12 right'], held: 'right', room: tallWall },
  Dive: { lines: ['1', '1 down fire'], held: '', room: { spawn: [20, 2] } },
  Float: { lines: ['2'], held: '', room: lake },
  Stroke: { lines: ['5 right'], held: 'right', room: lake },
};

/** How to push each of the other states. */
export const pushes = {
  Fire: (s, held) => s.play(`1 ${held} fire`),
  Slash: (s, held) => s.play(`1 ${held} fire`),
  Block: (s, held) => s.play(`1 ${held} block`),
  Parry: (s, held) => s.play(`1 ${held} block`).strike({ direction: -s.hero.facing }),
  Dodge: (s, held) => s.play(`1 ${held} dodge`),
  Hurt: (s) => s.strike(),
};

/** A scene with the hero in a state of `bases`. `things` are added to its room. */
export function heroIn(base, things = [], holstered = false) {
  const { lines, room = {} } = bases[base];
  const s = scene({ ...room, things: [...(room.things ?? []), ...things] });
  if (holstered) s.hero.gear.take({ kind: 'go', target: 'Holstered' });
  s.play(...lines);
  expect(s.hero.moves.state).toBe(base);
  return s;
}

export function pushOver(base, pushed, things = []) {
  const s = heroIn(base, things, pushed === 'Slash');
  pushes[pushed](s, bases[base].held);
  return s;
}
