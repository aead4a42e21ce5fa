import { ticksPerSecond } from '#shared/units';
import { both, Chart, condition, go, type MachineOf, reenter } from '#state';

/** While the clock runs, the save is this far ahead of it. So a crash can cost time, and can never shed any. */
export const aheadTicks = 5 * ticksPerSecond;
/** The second that is left over is for the write to reach the disk. */
const renewTicks = aheadTicks - ticksPerSecond;

export interface LegOwner {
  /** Whether the run has since been opened, restarted or abandoned in another tab. */
  readonly isTakenOver: boolean;
  readonly isAtExit: boolean;
  readonly isLast: boolean;
  /** Whether a checkpoint, a death or a mark is still to be saved. */
  readonly hasNews: boolean;
  saveTime(ahead: number): void;
  saveSplit(): void;
  tellOfTakeover(): void;
}

const takenOver = condition<LegOwner>('taken over', (leg) => leg.isTakenOver);
const atExit = condition<LegOwner>('at the exit', (leg) => leg.isAtExit);
const last = condition<LegOwner>('last level', (leg) => leg.isLast);
const hasNews = condition<LegOwner>('has news', (leg) => leg.hasNews);

const tags = [
  'timing',
  /** To the next level. */
  'leadsOn',
  /** Back to the menu. */
  'leadsOut',
  'finishesRun',
] as const;

/** The life of one level of a time attack, from when it is opened. */
export const legChart = new Chart<
  LegOwner,
  'Timing' | 'Stopped' | 'Ticking' | 'Passed' | 'Finished' | 'TakenOver',
  { tick: undefined; stop: undefined },
  object,
  (typeof tags)[number]
>({
  name: 'Time attack leg',
  initial: 'Timing',
  tags,
  states: {
    Timing: {
      initial: 'Stopped',
      tags: ['timing'],
      when: [
        [takenOver, go('TakenOver')],
        [both(atExit, last), go('Finished')],
        [atExit, go('Passed')],
      ],
    },
    Stopped: { parent: 'Timing', on: { tick: go('Ticking') } },
    Ticking: {
      parent: 'Timing',
      enter: (leg) => leg.saveTime(aheadTicks),
      when: [[hasNews, reenter('Ticking')]],
      after: [renewTicks, reenter('Ticking')],
      on: { stop: go('Stopped', (leg: LegOwner) => leg.saveTime(0)) },
    },
    Passed: { tags: ['leadsOn'], final: true, enter: (leg) => leg.saveSplit() },
    Finished: { tags: ['finishesRun'], final: true, enter: (leg) => leg.saveSplit() },
    TakenOver: { tags: ['leadsOut'], final: true, enter: (leg) => leg.tellOfTakeover() },
  },
});

export type LegMachine = MachineOf<typeof legChart>;
