import { expect, test } from 'vitest';
import { Chart, go, Machine, pop, push, StackTester, stay } from '#state';

const chart = new Chart({
  name: 'Hero',
  initial: 'Ground',
  maxDepth: 2,
  on: { hit: stay((hero, damage) => hero.wounds.push(damage)) },
  states: {
    Ground: { initial: 'Idle', on: { fire: push('Fire') } },
    Idle: { parent: 'Ground', on: { run: go('Run') } },
    Run: { parent: 'Ground' },
    Fire: { after: [3, pop()] },
  },
});

const tester = () => new StackTester(new Machine(chart, { wounds: [] }));

test('It starts the machine, and keeps a history of what each event and tick led to', () => {
  expect(tester().send('run').step().send('fire').step(3).history).toEqual([
    'tick 0: [Ground/Idle] --run--> [Ground/Run]',
    'tick 1: [Ground/Run] --fire--> [Ground/Run, Fire]',
    'tick 4: [Ground/Run, Fire] --after 3 ticks--> [Ground/Run]',
  ]);
});

test('It leaves a running machine where it is, and passes payloads on', () => {
  const { machine } = new StackTester(tester().send('run').machine).send('hit', 4);
  expect([machine.state, machine.owner.wounds]).toEqual(['Run', [4]]);
});

test('`given` replaces the whole stack', () => {
  expect(tester().send('fire').given('Run', 'Fire').machine.paths()).toEqual(['Ground/Run', 'Fire']);
});

test("`expectStack` accepts any state on a frame's path", () => {
  expect(() => tester().send('fire').expectStack('Idle', 'Fire').expectStack('Ground', 'Fire')).not.toThrow();
});

test.each([[['Run', 'Fire']], [['Idle']], [['Fire', 'Idle']], [['Idle', 'Fire', 'Fire']]])(
  '`expectStack` rejects %j, and says how the machine got where it is',
  (names) => {
    expect(() =>
      tester()
        .send('fire')
        .expectStack(...names),
    ).toThrow(
      `Chart "Hero": expected the stack [${names.join(', ')}], but the stack is [Ground/Idle, Fire].
  tick 0: [Ground/Idle] --fire--> [Ground/Idle, Fire]`,
    );
  },
);

test('`stepUntil` stops on the tick that the state is reached, and gives up at its limit', () => {
  expect(tester().send('fire').stepUntil('Ground', 3).machine.ticks).toBe(0);
  expect(() => tester().send('fire').stepUntil('Ground', 2)).toThrow(
    'expected to reach Ground within 2 ticks',
  );
  expect(() => tester().stepUntil('Run')).toThrow('within 1000 ticks');
});
