/** Each pushed state over each state that allows it, with the world changed before the pop. */
import { expect, test } from 'vitest';
import { movesChart } from '#game/hero/moves-chart';
import { Cell } from '#level/level';
import { bases, pushes, pushOver } from '#support/hero-states';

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

const pairs = Object.keys(bases).flatMap((base) => Object.keys(pushes).map((pushed) => [pushed, base]));
const allowed = pairs.filter(([pushed, base]) => !refused[base]?.includes(pushed));

test('the table covers every state of the chart', () => {
  const leaves = movesChart.states.filter((state) => state.leaf === state).map(({ name }) => name);
  expect([...Object.keys(bases), ...Object.keys(pushes), 'Dead', 'Rescued'].sort()).toEqual(leaves.sort());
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
