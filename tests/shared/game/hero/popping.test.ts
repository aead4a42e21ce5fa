/** Each pushed state over each state that allows it, with the world changed before the pop. */
import { expect, test } from 'vitest';
import { movesChart } from '#game/hero/moves-chart';
import { Cell } from '#level/level';
import { scene, thing } from '#support/scene';

const tallWall = { solid: [[22, 0, 1, 20]], spawn: [21, 2] };
const lake = { water: [[0, 0, 100, 20]], spawn: [20, 10] };

/** How to get into each state, the keys that keep it going, and its room. */
const bases = {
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

const pushes = {
  Fire: (s, held) => s.play(`1 ${held} fire`),
  Slash: (s, held) => s.play(`1 ${held} fire`),
  Block: (s, held) => s.play(`1 ${held} block`),
  Parry: (s, held) => s.play(`1 ${held} block`).strike({ direction: -s.hero.facing }),
  Dodge: (s, held) => s.play(`1 ${held} dodge`),
  Hurt: (s) => s.strike(),
};

const refused = {
  Slide: ['Fire', 'Slash', 'Block', 'Parry'],
  Jump: ['Dodge'],
  Fall: ['Dodge'],
  WallSlide: ['Dodge'],
  Dive: ['Fire', 'Slash', 'Block', 'Parry', 'Dodge'],
};

/** Each changes the world under the pushed state, gives the keys to hold from then on, and what must resume. */
const changes = {
  'the floor ends': {
    change({ world, hero }) {
      world.level.cells.fill(0);
      hero.placeAt(hero.x, 100);
      hero.vy = Math.max(0, hero.vy);
    },
    held: '',
    resumes: (base) => (base === 'Dive' ? 'Air/Dive' : 'Air/Fall'),
  },
  'water begins': {
    change: ({ world }) => world.level.cells.fill(Cell.water),
    held: '',
    resumes: () => 'Swim/Float',
  },
  'the keys are let go on dry land': { change: ground, held: '', resumes: () => 'Ground/Idle' },
  'other keys go down on dry land': { change: ground, held: 'down left', resumes: () => 'Ground/Crawl' },
};

function ground({ world, hero }) {
  world.level.cells.fill(0).fill(Cell.solid, 20 * world.level.columns);
  hero.placeAt(hero.x, 320);
  hero.vx = hero.vy = 0;
}

function pushOver(base, pushed) {
  const { lines, held, room } = bases[base];
  const s = scene(room);
  if (pushed === 'Slash') s.hero.gear.take({ kind: 'go', target: 'Holstered' });
  s.play(...lines);
  expect(s.hero.moves.state).toBe(base);
  pushes[pushed](s, held);
  return s;
}

const pairs = Object.keys(bases).flatMap((base) => Object.keys(pushes).map((pushed) => [pushed, base]));
const allowed = pairs.filter(([pushed, base]) => !refused[base]?.includes(pushed));

test('the table covers every state of the chart', () => {
  const leaves = movesChart.states.filter((state) => state.leaf === state).map(({ name }) => name);
  expect([...Object.keys(bases), ...Object.keys(pushes), 'Dead'].sort()).toEqual(leaves.sort());
});

test.each(pairs.filter((pair) => !allowed.includes(pair)))('%s is refused over %s', (pushed, base) => {
  expect(pushOver(base, pushed).hero.moves.holds(pushed)).toBe(false);
});

test.each(allowed.flatMap((pair) => Object.keys(changes).map((change) => [...pair, change])))(
  '%s over %s, when %s, resumes nothing stale',
  (pushed, base, name) => {
    const s = pushOver(base, pushed);
    expect([s.hero.moves.base, s.hero.moves.state]).toEqual([base, pushed]);
    const { change, held, resumes } = changes[name];
    change(s);
    s.until(({ hero }) => hero.moves.depth === 1, held, 40);
    expect(s.stack).toBe(resumes(base));
  },
);

test('Hurt is pushed over each of the other pushed states, and pops back to it', () => {
  for (const pushed of ['Fire', 'Slash', 'Block', 'Parry']) {
    const s = pushOver('Idle', pushed);
    const before = s.stack;
    s.strike({ direction: 1 });
    expect(s.stack).toBe(`${before} > Hurt`);
    expect(s.until(({ stack }) => !stack.endsWith('Hurt')).stack).toBe(before);
  }
});
