import { expect, test } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { parseReplay } from '#game/replay/parse';
import { ticksOf } from '#game/replay/replay';
import { Run } from '#game/timeline/run';
import { causeOf, TransitionLog } from '#inspector/time/transition-log';
import { room, script } from '#support/scene';

const hero = -1;
const noListener = { jumpInTime() {}, afterStep() {} };

function inTraining() {
  const { timeline } = new Run(loadLevel('training'));
  const log = new TransitionLog(timeline);
  return {
    timeline,
    play(...lines: string[]) {
      const { spans } = parseReplay(['pushdown-replay 1', 'level: training', ...lines].join('\n'));
      for (const commands of ticksOf(spans)) timeline.step(commands);
    },
    read: () =>
      log
        .read(hero)
        .filter(({ chart }) => chart === 'Moves')
        .map((entry) => `${entry.from.name} > ${entry.to.name}: ${causeOf(entry)}`),
  };
}

test('it gives the cause of each transition, even of those before it was opened', () => {
  const { play, read } = inTraining();
  play('5 right', '1 right jump', '80 jump');
  expect(read()).toEqual([
    'Idle > Walk: holdsDirection',
    'Walk > Jump: pressed jump, on Ground',
    'Jump > Fall: stoppedRising',
    'Fall > Idle: landed, on Air',
  ]);
});

test('it follows the timeline back, and forgets a future that was dropped', () => {
  const { play, read, timeline } = inTraining();
  play('5 right', '80 jump');
  read();
  timeline.seek(4, noListener);
  expect(read()).toEqual(['Idle > Walk: holdsDirection']);
  play('90');
  expect(read()).toEqual(['Idle > Walk: holdsDirection', 'Walk > Idle: holdsNoDirection']);
});

test('it notes a popped echo, which changes the state by no transition', () => {
  const { play, read } = inTraining();
  play('5 jump', '1 jump push', '90', '1 pop');
  expect(read()).toContain('Idle > Jump: echo popped');
});

test('it follows a called echo from the call to its end', () => {
  const { timeline } = new Run(room());
  for (const commands of script('5 jump', '1 jump push', '60', '1 call')) timeline.step(commands);
  const [{ id }] = timeline.world.registry.called;
  for (const commands of script('250')) timeline.step(commands);
  const entries = new TransitionLog(timeline).read(id);
  expect(entries.map(({ to }) => to.name)).toEqual(['Fall', 'Idle', 'Standing', 'Fading', 'Gone']);
});
