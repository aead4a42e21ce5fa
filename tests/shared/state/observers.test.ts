import { expect, test, vi } from 'vitest';
import { go, otherwise, push } from '#state';
import { fact } from './support/recorder';
import { runner } from './support/runner';

test('An observer is told of each transition once it is complete, with its cause and who declared it', () => {
  const hero = runner({ Ground: { when: [[fact('leftTheFloor'), go('Fall')]] } }).given('run');
  hero.machine.observe((edge, from, to) =>
    hero.log.push(`${from.name} > ${to.name}: ${edge.cause}, on ${edge.source.name}`),
  );
  hero.facts.add('leftTheFloor');
  hero.machine.settle();
  hero.expect('exit Run', 'exit Ground', 'enter Air', 'enter Fall', 'Run > Fall: leftTheFloor, on Ground');
});

test('Every kind of trigger has a cause that can be shown', () => {
  const hero = runner({ Idle: { on: { run: [[otherwise, go('Run')]] } }, Run: { after: [2, push('Fire')] } });
  const causes: string[] = [];
  hero.machine.observe(({ kind, cause }) => causes.push(`${kind}: ${cause}`));
  hero.given('run').wait(2).machine.switchOff('Fire');
  hero.machine.take(go('Dead'));
  expect(causes).toEqual([
    'go: run [otherwise]',
    'push: after 2 ticks',
    'pop: switched off',
    'go: asked for',
  ]);
});

test('An observer that has been detached hears no more, and the others go on', () => {
  const hero = runner();
  const [leaving, staying] = [vi.fn(), vi.fn()];
  const detach = hero.machine.observe(leaving.mockImplementation(() => detach()));
  hero.machine.observe(staying);
  hero.given('run', 'halt');
  expect(leaving).toHaveBeenCalledTimes(1);
  expect(staying).toHaveBeenCalledTimes(2);
});
