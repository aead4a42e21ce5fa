import { expect, test } from 'vitest';
import { condition, go, push } from '#state';
import { sends } from './support/recorder';
import { runner } from './support/runner';

const cause = new Error('oops');
const fail = () => {
  throw cause;
};

test('A hook that throws is reported with its chart and state, after the transition has finished', () => {
  const hero = runner({ Ground: { exit: fail } });
  const message =
    'Chart "Test", state "Ground": its exit hook threw Error: oops. Fix that code; the machine can go on.';
  expect(() => hero.machine.send('jump')).toThrow(
    expect.objectContaining({ name: 'ChartError', message, cause }),
  );
  hero.expect('exit Idle', 'exit Ground', 'enter Air', 'enter Jump');
  hero.machine.send('peak');
  hero.expect('exit Jump', 'enter Fall');
});

test.each([
  ['suspend hook', { suspend: fail }],
  ['resume hook', { resume: fail }],
  ['update hook', { update: fail }],
  ['test "broken"', { when: [[condition('broken', fail), go('Air')]] }],
  ['effect on "fire"', { on: { fire: push('Fire', fail) } }],
] as const)("An error in a parent's %s names the parent, not the state on top", (what, Ground) => {
  const hero = runner({ Ground });
  expect(() => hero.given('fire', 'done').wait(1)).toThrow(`state "Ground": its ${what} threw`);
  expect(hero.given('die').machine.paths()).toEqual(['Dead']);
});

test('Of several errors the first is reported, and waiting requests are still carried out', () => {
  const { machine } = runner({ Idle: { exit: fail }, Air: { enter: sends('peak') }, Jump: { enter: fail } });
  expect(() => machine.send('jump')).toThrow('state "Idle"');
  expect(machine.state).toBe('Fall');
});

test('An error while a suspended frame is being stopped names the state in that frame', () => {
  const { machine } = runner({ Run: { exit: fail } }).given('run', 'fire');
  expect(() => machine.stop()).toThrow('state "Run": its exit hook');
  expect(machine.depth).toBe(0);
});

test('An observer that throws does not undo the transition', () => {
  const { machine } = runner();
  machine.observe(fail);
  expect(() => machine.send('run')).toThrow('state "Run": an observer threw');
  expect(machine.state).toBe('Run');
});

test.each(['Rnu', 'constructor'])('The name "%s", from data, is an error that lists the states', (name) => {
  const hero = runner();
  const { machine } = hero;
  const message = `Chart "Test", state "Idle": there is no state "${name}". Use one of Ground, Idle, Run,`;
  expect(() => machine.take(go(name))).toThrow(message);
  for (const method of ['isIn', 'holds', 'isOn', 'switchOn', 'switchOff'] as const) {
    expect(() => machine[method](name)).toThrow(message);
  }
  hero.expect();
});

test('An event that the chart has never heard of is an error that lists those it has', () => {
  const hero = runner();
  expect(() => hero.machine.send('jmup')).toThrow(
    'state "Idle": there is no event "jmup". Send one of [hit, die, jump,',
  );
  hero.expect();
});

test('An error from a stopped machine says that it is stopped', () => {
  const { machine } = runner().given('run');
  machine.stop();
  expect(() => machine.isIn('Rnu')).toThrow('state "(stopped)"');
});
