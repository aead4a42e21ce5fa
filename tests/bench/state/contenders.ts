import { createActor, createMachine } from 'xstate';
import { Chart, go, Machine, pop, push } from '#state';
import { type EventName, lap } from './work';

interface Counters {
  entered: number;
  left: number;
}

/** Each contender has its own copy of the loop, so that none is slowed by a call site shared with the others. */
export type Contender = (counted: Counters) => {
  send(event: EventName): void;
  state(): string;
  play(laps: number): void;
};

const events = lap.map(([event]) => event);

export function counters(): Counters {
  return { entered: 0, left: 0 };
}

export const pushdown: Contender = (counted) => {
  const hooks = () => {
    const enter = (owner: Counters) => void owner.entered++;
    const exit = (owner: Counters) => void owner.left++;
    return { enter, exit, resume: enter, suspend: exit };
  };
  type Name = 'Ground' | 'Idle' | 'Walk' | 'Run' | 'Air' | 'Jump' | 'Fall' | 'Fire';
  const chart = new Chart<Counters, Name, Record<EventName, undefined>>({
    name: 'Hero',
    initial: 'Ground',
    maxDepth: 2,
    states: {
      Ground: { ...hooks(), initial: 'Idle', on: { jump: go('Jump'), fire: push('Fire') } },
      Idle: { ...hooks(), parent: 'Ground', on: { move: go('Walk') } },
      Walk: { ...hooks(), parent: 'Ground', on: { run: go('Run'), halt: go('Idle') } },
      Run: { ...hooks(), parent: 'Ground', on: { halt: go('Idle') } },
      Air: { ...hooks(), initial: 'Jump', on: { land: go('Ground'), fire: push('Fire') } },
      Jump: { ...hooks(), parent: 'Air', on: { peak: go('Fall') } },
      Fall: { ...hooks(), parent: 'Air' },
      Fire: { ...hooks(), on: { done: pop() } },
    },
  });
  const machine = new Machine(chart, counted);
  machine.start();
  return {
    send: (event) => machine.send(event),
    state: () => machine.leafAt(machine.depth - 1).path,
    play(laps) {
      for (let done = 0; done < laps; done++) for (const event of events) machine.send(event);
    },
  };
};

export const xstate: Contender = (counted) => {
  const hooks = () => ({ entry: () => void counted.entered++, exit: () => void counted.left++ });
  const actor = createActor(
    createMachine({
      initial: 'Body',
      states: {
        // Only here to hold the history, so it has no hooks.
        Body: {
          initial: 'Ground',
          on: { fire: 'Fire' },
          states: {
            History: { type: 'history', history: 'deep' },
            Ground: {
              ...hooks(),
              initial: 'Idle',
              on: { jump: 'Air.Jump' },
              states: {
                Idle: { ...hooks(), on: { move: 'Walk' } },
                Walk: { ...hooks(), on: { run: 'Run', halt: 'Idle' } },
                Run: { ...hooks(), on: { halt: 'Idle' } },
              },
            },
            Air: {
              ...hooks(),
              initial: 'Jump',
              on: { land: 'Ground' },
              states: { Jump: { ...hooks(), on: { peak: 'Fall' } }, Fall: hooks() },
            },
          },
        },
        Fire: { ...hooks(), on: { done: 'Body.History' } },
      },
    }),
  ).start();
  // Made once, so that XState is not charged for its event objects.
  const messages = events.map((type) => ({ type }));
  return {
    send: (type) => actor.send({ type }),
    state() {
      const value = actor.getSnapshot().value as 'Fire' | { Body: object };
      return value === 'Fire' ? value : Object.entries(value.Body).flat().join('/');
    },
    play(laps) {
      for (let done = 0; done < laps; done++) for (const message of messages) actor.send(message);
    },
  };
};

/** The limit: this one chart as a switch, with its hooks written in place, and no queue, timers or checks. */
export const handWritten: Contender = (counted) => {
  let state = 'Ground/Idle';
  let below = state;
  const move = (to: string, left: number, entered: number): void => {
    state = to;
    counted.left += left;
    counted.entered += entered;
  };
  const send = (event: EventName): void => {
    if (state === 'Fire') {
      if (event === 'done') move(below, 1, 2);
      return;
    }
    const airborne = state === 'Air/Jump' || state === 'Air/Fall';
    switch (event) {
      case 'move':
        if (state === 'Ground/Idle') move('Ground/Walk', 1, 1);
        break;
      case 'run':
        if (state === 'Ground/Walk') move('Ground/Run', 1, 1);
        break;
      case 'halt':
        if (state === 'Ground/Walk' || state === 'Ground/Run') move('Ground/Idle', 1, 1);
        break;
      case 'jump':
        if (!airborne) move('Air/Jump', 2, 2);
        break;
      case 'peak':
        if (state === 'Air/Jump') move('Air/Fall', 1, 1);
        break;
      case 'land':
        if (airborne) move('Ground/Idle', 2, 2);
        break;
      case 'fire':
        below = state;
        move('Fire', 2, 1);
    }
  };
  return {
    send,
    state: () => state,
    play(laps) {
      for (let done = 0; done < laps; done++) for (const event of events) send(event);
    },
  };
};
