import { expect, test } from 'vitest';
import { go, otherwise, stay } from '#state';
import { note, type Recorder, sends } from './support/recorder';
import { runner } from './support/runner';

test("An event sent by an enter hook is judged by the new state's rules, after entry has finished", () => {
  const hero = runner({ Air: { enter: sends('peak') } });
  hero.machine.send('jump');
  hero.expect('exit Idle', 'exit Ground', 'enter Air', 'enter Jump', 'exit Jump', 'enter Fall');
});

test('When an exit hook asks for another state, exit runs once and the request waits its turn', () => {
  const hero = runner({ Idle: { exit: ({ machine }) => machine.take(go('Dead')) } });
  hero.machine.send('run');
  hero.expect('exit Idle', 'enter Run', 'exit Run', 'exit Ground', 'enter Dead');
});

test('When an update hook changes state halfway through, no code of the old state runs after its exit', () => {
  const update = (owner: Recorder) => {
    owner.machine.send('jump');
    owner.log.push('rest of the hook');
  };
  const hero = runner({ Ground: { update } });
  hero.machine.step();
  hero.expect('update Ground', 'rest of the hook', 'exit Idle', 'exit Ground', 'enter Air', 'enter Jump');
});

test('An update hook whose event changes nothing does not cut the updates short', () => {
  const hero = runner({ Ground: { update: sends('land') } });
  hero.machine.step();
  hero.expect('update Ground', 'update Idle');
});

test('Requests are carried out in the order they were made', () => {
  const hero = runner({
    Run: {
      enter: sends('one', 'two'),
      on: { one: stay(sends('three')), two: stay(note('two')), three: stay(note('three')) },
    },
  });
  hero.machine.send('run');
  hero.expect('exit Idle', 'enter Run', 'two', 'three');
});

test.each([
  ['from outside', ({ machine }: Recorder) => machine.settle()],
  ['from a hook', ({ machine }: Recorder) => machine.take(stay(() => machine.settle()))],
  ['in a tick', ({ machine }: Recorder) => machine.step()],
])("In settling %s, an enter hook's event comes before the new state's conditions", (_, settle) => {
  const hero = runner({
    Idle: { when: [[otherwise, go('Run')]] },
    Run: { enter: sends('jump'), when: [[otherwise, go('Dead')]] },
  });
  settle(hero);
  expect(hero.machine.state).toBe('Jump');
});

test('A pop that had to wait its turn is also followed by a re-check', () => {
  const hero = runner({ Idle: { when: [[otherwise, go('Run')]] }, Fire: { enter: sends('done') } });
  expect(hero.given('fire').machine.state).toBe('Run');
});

test('A hook can neither step its machine nor restore it', () => {
  const { machine } = runner({
    Idle: { exit: () => machine.step() },
    Air: { enter: () => machine.restore(machine.snapshot()) },
  });
  expect(() => machine.send('run')).toThrow(/^Chart "Test", state "Idle": its exit hook .*cannot step/);
  expect(() => machine.send('jump')).toThrow(/^Chart "Test", state "Air": its enter hook .*cannot restore/);
});
