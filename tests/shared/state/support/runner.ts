import { go, pop, push, type State, unwind } from '#state';
import { type Recorder, started } from './recorder';

type Change = State<Recorder, string, Record<string, unknown>>;

/** The chart that most tests use, running in Ground/Idle. `changes` replace fields of its states. */
export function runner(changes: Record<string, Change> = {}): Recorder {
  const states: Record<string, Change> = {
    Ground: { initial: 'Idle', on: { jump: go('Air'), fire: push('Fire') } },
    Idle: { parent: 'Ground', on: { run: go('Run') } },
    Run: { parent: 'Ground', on: { halt: go('Idle') } },
    Air: { initial: 'Jump', on: { land: go('Ground'), fire: push('Fire') } },
    Jump: { parent: 'Air', on: { peak: go('Fall') } },
    Fall: { parent: 'Air' },
    Fire: { on: { done: pop() } },
    Hurt: { on: { recover: pop() } },
    Dead: {},
  };
  for (const [name, change] of Object.entries(changes)) states[name] = { ...states[name], ...change };
  return started(states, { on: { hit: push('Hurt'), die: unwind('Dead') } });
}
