import { expect, test } from 'vitest';
import { compile } from './support/compile';

const correct = `
  import { Chart, condition, go, Machine, pop, push, type State, stay } from '../src/shared/state';
  interface Hero { health: number }
  type Name = 'Ground' | 'Idle' | 'Fire';
  interface Events { fire: undefined; hit: { damage: number } }

  const weak = condition('weak', (hero: Hero) => hero.health < 2);
  const fire: State<Hero, Name, Events> = { enter: (hero) => void hero.health, after: [9, pop()] };
  const chart = new Chart<Hero, Name, Events>({
    name: 'Hero',
    initial: 'Ground',
    states: {
      Ground: { initial: 'Idle', when: [[weak, go('Idle')]], on: { fire: push('Fire') } },
      Idle: { parent: 'Ground', refuses: ['Fire'], on: { hit: stay((hero, hit) => { hero.health -= hit.damage; }) } },
      Fire: fire,
    },
  });
  const machine = new Machine(chart, { health: 5 });
  machine.send('fire');
  machine.send('hit', { damage: 1 });
  machine.isIn('Idle');
  machine.switchOff('Fire');
  machine.take(go('Ground'));

  new Chart({ name: 'Door', initial: 'Shut', states: { Shut: { after: [9, go('Open')] }, Open: {} } });
`;

/** Each is one change to the correct program, and what the compiler must say of it. */
const mistakes = [
  ["A misspelt condition's target", "go('Idle')", "go('Idel')", 'Idel'],
  ["A misspelt event's target", "push('Fire')", "push('Frie')", 'Frie'],
  ["A misspelt timer's target", 'pop()]', "go('Idel')]", 'Idel'],
  ['A misspelt target among names that are inferred', "go('Open')", "go('Opne')", 'Opne'],
  ['A misspelt parent', "parent: 'Ground'", "parent: 'Gruond'", 'Gruond'],
  ['A misspelt initial child', "initial: 'Idle'", "initial: 'Idel'", 'Idel'],
  ['A misspelt initial state', "initial: 'Shut'", "initial: 'Suht'", 'Suht'],
  ['A misspelt refusal', "['Fire']", "['Frie']", 'Frie'],
  ['A misspelt hook', 'enter:', 'entre:', 'entre'],
  ['A state that is named but not defined', 'Fire: fire,', '', "'Fire' is missing"],
  ['A handler for a misspelt event', '{ fire: push', '{ frie: push', 'frie'],
  ['Sending a misspelt event', "send('fire')", "send('frie')", 'frie'],
  ['Sending an event without its payload', ', { damage: 1 })', ')', 'Expected 2 arguments'],
  ['Sending the wrong payload', 'damage: 1', "damage: 'one'", "'string' is not assignable to type 'number'"],
  ['Reading what a payload lacks', 'hit.damage', 'hit.force', 'force'],
  ['Asking after a misspelt state', "isIn('Idle')", "isIn('Idel')", 'Idel'],
  ['Switching off a misspelt state', "switchOff('Fire')", "switchOff('Frie')", 'Frie'],
  ['Taking a transition to a misspelt state', "go('Ground')", "go('Gruond')", 'Gruond'],
  ['A condition on another kind of owner', '(hero: Hero)', '(hero: Hero & { wings: 2 })', 'wings'],
  ['A machine with the wrong owner', '{ health: 5 }', '{ wings: 2 }', 'wings'],
];

const { errors, imported } = compile([
  correct,
  ...mistakes.map(([, right, wrong]) => correct.replace(right, wrong)),
]);

test('A correct program compiles, with neither DOM nor Node types', () => {
  expect(errors[0]).toBe('');
});

test.each(mistakes.map(([mistake, , , said], index) => [mistake, errors[index + 1], said]))(
  '%s does not compile',
  (_, error, said) => expect(error).toContain(said),
);

test('The engine imports nothing from outside its own folder', () => {
  expect(imported.length).toBeGreaterThan(5);
  expect(imported.filter((path) => !path.includes('/src/shared/state/'))).toEqual([]);
});
