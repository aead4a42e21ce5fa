import { expect, test } from 'vitest';
import { checkChart, go, otherwise, pop, push, reenter, stay, unwind } from '#state';
import { fact, recordedChart } from '../support/recorder';

const sound = {
  Ground: { initial: 'Idle', on: { fire: push('Fire') } },
  Idle: { parent: 'Ground', on: { walk: go('Walk') } },
  Walk: { parent: 'Ground', when: [[fact('running'), go('Run')]], on: { halt: go('Idle') } },
  Run: { parent: 'Ground', on: { halt: go('Idle') } },
  Fire: { after: [9, pop()] },
};

function check(changes: object, options = {}) {
  return checkChart(recordedChart({ ...sound, ...changes }, options));
}

/** Each fault's kind and state, and the path to it. */
function faults(changes: object, options = {}) {
  return check(changes, options).map(({ kind, state, message }) => [
    kind,
    state,
    ...message.split('\n  ').slice(1),
  ]);
}

test('A sound chart has no faults', () => {
  expect(faults({})).toEqual([]);
});

test('It finds a state that nothing leads to, and what lies only beyond it', () => {
  expect(faults({ Fly: { on: { tire: go('Glide') } }, Glide: {} })).toEqual([
    ['unreachable', 'Fly'],
    ['unreachable', 'Glide'],
  ]);
});

test.each([
  [
    'refused',
    {
      Ground: { initial: 'Idle', on: { fire: push('Fire'), run: go('Run') }, refuses: ['Fly'] },
      Fire: { ...sound.Fire, refuses: ['Fly'] },
    },
  ],
  [
    'handled by a child',
    { Ground: { initial: 'Idle', on: { fire: push('Fire'), flap: stay() } }, Fire: { on: { flap: pop() } } },
  ],
  [
    'behind an "otherwise"',
    { Ground: { initial: 'Idle', on: { flap: [[otherwise, push('Fire')]] } }, Fire: { on: { flap: pop() } } },
  ],
])('A way in that is always %s does not count', (_, changes) => {
  expect(faults({ ...changes, Fly: {} }, { on: { flap: go('Fly') } })).toEqual([['unreachable', 'Fly']]);
});

test('It finds a dead end, and prints the problem, the remedy and the shortest path', () => {
  const [fault, ...others] = check({
    Walk: { ...sound.Walk, on: { trip: go('Down') } },
    Run: { parent: 'Ground', on: { crash: go('Down') } },
    Down: {},
  });
  expect(others).toEqual([]);
  expect(fault.message).toBe(
    'Chart "Test", state "Down": no transition leaves it. Add a way out, or mark it "final".\n' +
      '  [Ground/Idle] --walk--> [Ground/Walk] --trip--> [Down]',
  );
});

test('A state that only leads to itself is a dead end, unless it is marked final', () => {
  const Dead = { on: { twitch: reenter('Dead'), groan: stay(), sink: go('Dead') } };
  const options = { on: { die: unwind('Dead') } };
  expect(faults({ Dead }, options)).toEqual([['dead end', 'Dead', '[Ground/Idle] --die--> [Dead]']]);
  expect(faults({ Dead: { ...Dead, final: true } }, options)).toEqual([]);
});

test('It finds pushed states that go round and round with no way to pop', () => {
  expect(faults({ Fire: { after: [9, go('Reload')] }, Reload: { after: [5, go('Fire')] } })).toEqual([
    ['never pops', 'Fire', '[Ground/Idle] --fire--> [Ground/Idle, Fire]'],
    [
      'never pops',
      'Reload',
      '[Ground/Idle] --fire--> [Ground/Idle, Fire] --after 9 ticks--> [Ground/Idle, Reload]',
    ],
  ]);
});

test('A pushed state may pop by way of another, unwind, or lead to a final state', () => {
  expect(faults({ Fire: { after: [9, go('Spent')] }, Spent: { final: true } })).toEqual([]);
  expect(faults({ Fire: { after: [9, go('Reload')] }, Reload: { after: [5, pop()] } })).toEqual([]);
  expect(faults({ Fire: { after: [9, unwind('Ground')] } })).toEqual([]);
});

test("The chart's own unwind is no excuse for a state that cannot pop", () => {
  expect(faults({ Fire: {} }, { on: { restart: unwind('Ground') } })).toEqual([
    ['never pops', 'Fire', '[Ground/Idle] --fire--> [Ground/Idle, Fire]'],
  ]);
});

test('It finds a stack that can outgrow its bound', () => {
  const Hurt = { after: [9, pop()] };
  const options = { maxDepth: 3, on: { hit: push('Hurt') } };
  expect(faults({ Hurt }, options)).toEqual([
    [
      'overflow',
      'Hurt',
      expect.stringMatching(
        /^\[Ground\/Idle\]( --\w+--> \[.*?\]){2} --hit--> \[Ground\/Idle, Fire, Hurt, Hurt\]$/,
      ),
    ],
  ]);
  expect(faults({ Hurt: { ...Hurt, refuses: ['Hurt'] } }, options)).toEqual([]);
});

test('It finds a state that pops but was not pushed', () => {
  expect(faults({ Ground: { initial: 'Idle', on: { fire: go('Fire') } } })).toEqual([
    ['underflow', 'Fire', '[Ground/Idle] --fire--> [Fire] --after 9 ticks--> []'],
  ]);
});
