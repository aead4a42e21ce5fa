import { expect, test } from 'vitest';
import { go, reenter, stay } from '#state';
import { note, Recorder, recordedChart } from './support/recorder';
import { runner } from './support/runner';

const chart = recordedChart({
  Ground: { initial: 'Idle', on: { wave: stay(note('waved')) } },
  Idle: { parent: 'Ground' },
});

test('Starting enters the initial state from the outside in, once however often it is asked', () => {
  const hero = new Recorder(chart);
  hero.expect();
  hero.machine.start();
  hero.machine.start();
  hero.expect('enter Ground', 'enter Idle');
});

test('Stopping exits every frame, innermost first, and resumes none', () => {
  const hero = runner().given('run', 'fire');
  hero.machine.stop();
  hero.expect('exit Fire', 'exit Run', 'exit Ground');
});

test('A machine that is not running is in no state, and ignores all that it is asked', () => {
  const hero = new Recorder(chart);
  const { machine } = hero;
  machine.step();
  machine.settle();
  machine.send('wave');
  machine.take(reenter('Idle'));
  hero.expect();
  expect([machine.isIn('Idle'), machine.holds('Idle'), machine.ticks, machine.paths()]).toEqual([
    false,
    false,
    0,
    [],
  ]);
});

test('A machine that is started again begins from its initial state', () => {
  const hero = runner().given('jump', 'fire');
  hero.machine.stop();
  hero.given().machine.start();
  hero.expect('enter Ground', 'enter Idle');
});

test('A machine stopped by one of its hooks runs no more of that tick', () => {
  const stop = ({ machine }: Recorder) => machine.stop();
  const updating = runner({ Ground: { update: stop } });
  updating.machine.step();
  updating.expect('update Ground', 'exit Idle', 'exit Ground');

  const settling = runner({ Idle: { after: [1, go('Run')] }, Run: { enter: stop } });
  settling.machine.step();
  settling.expect('exit Idle', 'enter Run', 'exit Run', 'exit Ground');
});
