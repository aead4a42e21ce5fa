import { deepStrictEqual } from 'node:assert';
import type { Figures } from './index';
import { asking, questionsPerRound } from './state/asking';
import { type Contender, counters, handWritten, pushdown, xstate } from './state/contenders';
import { ticking } from './state/ticking';
import { hooksPerLap, lap } from './state/work';
import { bytesAllocatedBy } from './support/allocation';
import { median, milliseconds } from './support/timing';

const rounds = 15;
const roundMilliseconds = 150;

/** Every contender must pass through the same states, or there is nothing to compare. */
function verify(create: Contender): void {
  const { send, state } = create(counters());
  for (const [event, expected] of [...lap, ...lap]) {
    send(event);
    deepStrictEqual(state(), expected, `${create.name} is in the wrong state after "${event}"`);
  }
}

/** Returns a function that plays so many laps, and checks that every hook ran. */
function player(create: Contender): (laps: number) => void {
  const counted = counters();
  const { play } = create(counted);
  return (laps) => {
    Object.assign(counted, counters());
    play(laps);
    const expected = { entered: laps * hooksPerLap, left: laps * hooksPerLap };
    deepStrictEqual(counted, expected, `${create.name} ran the wrong number of hooks`);
  };
}

/** Warms a contender up, and sizes its rounds so that all are timed for about as long. */
function prepare(create: Contender): { nanoseconds(): number; bytes(): number } {
  verify(create);
  const play = player(create);
  let laps = 16;
  while (milliseconds(() => play(laps)) < roundMilliseconds) laps *= 2;
  for (let round = 0; round < 3; round++) play(laps);
  const events = laps * lap.length;
  return {
    nanoseconds: () => (milliseconds(() => play(laps)) * 1e6) / events,
    bytes: () => bytesAllocatedBy(() => play(laps)) / events,
  };
}

export function run(): Figures {
  const [ours, theirs, limit] = [prepare(pushdown), prepare(xstate), prepare(handWritten)];
  // The contenders take turns, so that a slow spell falls on all three alike.
  const times = Array.from({ length: rounds }, () => ({
    ours: ours.nanoseconds(),
    theirs: theirs.nanoseconds(),
    limit: limit.nanoseconds(),
  }));
  return {
    ratioToXState: median(times.map((round) => round.theirs / round.ours)),
    bytesPerEvent: hundredths(ours.bytes()),
    nanosecondsPerEvent: median(times.map((round) => round.ours)),
    xstateNanosecondsPerEvent: median(times.map((round) => round.theirs)),
    xstateBytesPerEvent: Math.round(theirs.bytes()),
    switchNanosecondsPerEvent: median(times.map((round) => round.limit)),
    ...measureTicks(),
    ...measureQuestions(),
  };
}

/** Ticks in which conditions and a timer drive the same moves. XState has nothing to compare with them. */
function measureTicks(): Figures {
  const ticks = 2_000_000;
  const play = ticking();
  for (let round = 0; round < 3; round++) play(ticks);
  return {
    nanosecondsPerTick: (milliseconds(() => play(ticks)) * 1e6) / ticks,
    bytesPerTick: hundredths(bytesAllocatedBy(() => play(ticks)) / ticks),
  };
}

function measureQuestions(): Figures {
  const count = 1_000_000;
  const ask = asking();
  for (let round = 0; round < 3; round++) ask(count);
  const questions = count * questionsPerRound;
  return {
    nanosecondsPerQuestion: (milliseconds(() => ask(count)) * 1e6) / questions,
    bytesPerQuestion: hundredths(bytesAllocatedBy(() => ask(count)) / questions),
  };
}

/** Measuring allocates a few kilobytes of its own, which over millions of events is far below this. */
function hundredths(bytes: number): number {
  return Math.round(bytes * 100) / 100;
}
