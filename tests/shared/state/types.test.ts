import { expect, test } from 'vitest';
import { compile } from './support/compile';

const correct = `
  import { Chart, condition, go, Machine, MachineGroup, type MachineOf, named, pop, push, type State, type StateName, stay } from '../src/shared/state';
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

  const bird = new Chart({
    name: 'Bird',
    initial: 'Perch',
    data: { lift: 0, loud: false },
    tags: ['flying', 'tired'],
    states: { Perch: {}, Soar: { data: { lift: 2, loud: true }, tags: ['flying'] } },
  });
  const gull: MachineOf<typeof bird> = new MachineGroup().add(bird, {} as unknown);
  const lift: number = gull.data.lift + gull.topmost('lift') + gull.ticksInTag('tired');
  gull.hasTag('flying');
  gull.observe((_, from) => from.hasTag('tired'));
  bird.view(gull.snapshot()).holdsTag('tired');
  const clips: Record<StateName<typeof bird>, string> = { Perch: 'sit', Soar: 'glide' };
  gull.top.lookUp({ Soar: 1 });

  type Foe<Name extends string> = State<Hero, Name, Events, { armour: number }, 'warning'>;
  const rest: State<Hero, never, Events> = { after: [9, pop()] };
  const attack = <Own extends string, Next extends string>(name: Own, next: Next) => ({
    ...named(\`\${name}WindUp\`, { tags: ['warning'], after: [9, go(name)] } satisfies Foe<Own>),
    ...named(name, { data: { armour: 1 }, after: [9, go(next)] } satisfies Foe<Next>),
  });
  const foeChart = <Name extends string>(initial: NoInfer<Name>, states: Record<Name, Foe<NoInfer<Name>>>) =>
    new Chart<Hero, Name, Events, { armour: number }, 'warning'>({ name: 'Foe', initial, data: { armour: 0 }, tags: ['warning'], states });
  const wolf = foeChart('Prowl', { Prowl: { after: [9, go('BiteWindUp')] }, ...attack('Bite', 'Prowl'), Rest: rest });
  new Machine(wolf, { health: 1 }).isIn('Bite');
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
  ['Setting a misspelt key', 'lift: 2', 'lfit: 2', 'lfit'],
  ['Setting a key to the wrong type', 'loud: true', 'loud: 1', "'number' is not assignable"],
  ['Reading a misspelt key', 'data.lift', 'data.lfit', 'lfit'],
  ['Looking down the stack for a misspelt key', "topmost('lift')", "topmost('lfit')", 'lfit'],
  ['Writing to data', 'const lift: number = gull.data.lift +', 'gull.data.lift =', 'read-only'],
  ['Leaving out the defaults', 'data: { armour: 0 },', '', "'data' is missing"],
  ['Leaving out the list of tags', "tags: ['warning'], states", 'states', "'tags' is missing"],
  ['Giving a state a misspelt tag', "tags: ['flying']", "tags: ['flyng']", 'flyng'],
  ['Asking after a misspelt tag', "hasTag('flying')", "hasTag('flyng')", 'flyng'],
  ['Asking a snapshot after a misspelt tag', "holdsTag('tired')", "holdsTag('tird')", 'tird'],
  ['Asking after a misspelt tag in an observer', "from.hasTag('tired')", "from.hasTag('tird')", 'tird'],
  ['A table that leaves a state out', ", Soar: 'glide'", '', "'Soar' is missing"],
  ['A table with a misspelt state', '{ Soar: 1 }', '{ Saor: 1 }', 'Saor'],
  ['A misspelt name for a state that a builder made', "go('BiteWindUp')", "go('BiteWindup')", 'BiteWindup'],
  ['A misspelt target given to a builder', "'Bite', 'Prowl'", "'Bite', 'Porwl'", 'Porwl'],
  ['Asking after a misspelt state that a builder made', "isIn('Bite')", "isIn('Btie')", 'Btie'],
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
