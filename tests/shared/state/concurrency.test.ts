import { expect, test } from 'vitest';
import { condition, go, MachineGroup } from '#state';
import { Recorder, recordedChart } from './support/recorder';

type Change = Parameters<typeof recordedChart>[0][string];

/** A body and its gear on one owner. */
function pair(changes: Record<string, Change> = {}) {
  const bodyChart = recordedChart(
    { Idle: { on: { dive: go('Swim') }, ...changes.Idle }, Swim: { ...changes.Swim } },
    { name: 'Body' },
  );
  const gearChart = recordedChart(
    { Drawn: { on: { holster: go('Holstered') }, ...changes.Drawn }, Holstered: {} },
    { name: 'Gear' },
  );
  const hero = new Recorder(bodyChart);
  const group = new MachineGroup();
  return { hero, group, body: group.add(bodyChart, hero), gear: group.add(gearChart, hero) };
}

test('Machines start and step in the order they were added, and stop in reverse', () => {
  const { hero, group } = pair();
  group.start();
  group.step();
  group.stop();
  hero.expect('enter Idle', 'enter Drawn', 'update Idle', 'update Drawn', 'exit Drawn', 'exit Idle');
});

test('A later machine reads what an earlier one did in the same tick', () => {
  const swimming = condition('swimming', () => body.isIn('Swim'));
  const { group, body, gear } = pair({
    Idle: { after: [1, go('Swim')] },
    Drawn: { when: [[swimming, go('Holstered')]] },
  });
  group.start();
  group.step();
  expect(gear.state).toBe('Holstered');
});

test("A signal to another machine waits until the sender's transition is complete", () => {
  const { hero, group, body, gear } = pair({ Idle: { exit: () => gear.send('holster') } });
  group.start();
  hero.given();
  body.send('dive');
  hero.expect('exit Idle', 'enter Swim', 'exit Drawn', 'enter Holstered');
});

test('A signal sent on first entry reaches a machine that starts later', () => {
  const { group, gear } = pair({ Idle: { enter: () => gear.send('holster') } });
  group.start();
  expect(gear.state).toBe('Holstered');
});

test('A hook can restart the whole group', () => {
  const restart = () => {
    group.stop();
    group.start();
  };
  const { hero, group, body } = pair({ Swim: { enter: restart } });
  group.start();
  hero.given();
  body.send('dive');
  hero.expect('exit Idle', 'enter Swim', 'exit Drawn', 'exit Swim', 'enter Idle', 'enter Drawn');
});

test('A group is saved and restored as one', () => {
  const { group, body, gear } = pair();
  group.start();
  const saved = group.snapshot();
  body.send('dive');
  gear.send('holster');
  expect(() => group.restore(saved.slice(0, 1))).toThrow('Chart "Body + Gear", state "Swim + Holstered"');
  group.restore(saved);
  expect([body.state, gear.state]).toEqual(['Idle', 'Drawn']);
});
