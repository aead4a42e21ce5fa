import type { Arrival, Destination } from '#app/journey';
import type { PadInfo } from '#controls/seating';
import {
  Chart,
  type Condition,
  condition,
  go,
  type Machine,
  not,
  otherwise,
  pop,
  push,
  stay,
  unwind,
} from '#state';

/** Something that runs for as long as its screen is up, and stands still while another covers it. */
interface Show {
  start(): void;
  tick(): void;
  stop(): void;
}

/** All that the screens' chart needs of the app. */
export interface Theatre {
  readonly journey: { readonly arrival: Arrival | undefined; setOut(destination: Destination): unknown };
  readonly demo: Show;
  readonly play: Show & Readonly<Record<'finished' | 'isReplay' | 'replayIsOver', boolean>>;
  readonly inspector: { readonly isOpen: boolean };
  padToSetUp: PadInfo | undefined;
}

export type Screen =
  | Arrival
  | 'Front'
  | 'Credits'
  | 'Pause'
  | 'Moves'
  | 'Hold'
  | 'Outro'
  | 'Complete'
  | 'Settings'
  | 'PadSetup'
  | 'Curtain'
  | 'Closing'
  | 'Closed';

interface Events {
  travel: Destination;
  /** Offered between frames, so that the first tick of a level already has the players' input. */
  raise: undefined;
  levels: undefined;
  settings: undefined;
  credits: undefined;
  moves: undefined;
  /** The pause button: it pauses, and it resumes. */
  pause: undefined;
  /** The window lost the focus, or a player their pad. */
  interrupt: undefined;
  /** The inspector was opened or closed. */
  inspect: undefined;
  setUpPad: PadInfo;
  back: undefined;
}

export type Screens = Machine<Theatre, Screen, Events>;

const closingTicks = 12;
/** Long enough to see the hero through the exit. */
const outroTicks = 40;

const boundFor = (arrival: Arrival): Condition<Theatre> =>
  condition(`bound for ${arrival}`, ({ journey }) => journey.arrival === arrival);
const levelFinished = condition<Theatre>('level finished', ({ play }) => play.finished);
const replayOver = condition<Theatre>('replay over', ({ play }) => play.replayIsOver);
const inspecting = condition<Theatre>(
  'inspecting',
  ({ inspector, play }) => inspector.isOpen || play.isReplay,
);
const arrivals: readonly Arrival[] = ['Title', 'Levels', 'Opening', 'Play', 'Problems', 'Ending'];

const setOut = ({ journey }: Theatre, destination: Destination): void => void journey.setOut(destination);
const offerSetUp = push('PadSetup', (theatre: Theatre, pad: PadInfo) => {
  theatre.padToSetUp = pad;
});
const standStill = [
  [inspecting, push('Hold')],
  [otherwise, push('Pause')],
] as const;

/**
 * The screens are a stack on the same engine as the hero. Nothing says "paused": Pause is pushed over
 * Play, and a suspended state gets no ticks.
 */
export const screensChart = new Chart<Theatre, Screen, Events>({
  name: 'Screens',
  initial: 'Curtain',
  maxDepth: 5,
  on: { travel: push('Closing', setOut), setUpPad: offerSetUp },
  states: {
    Curtain: { initial: 'Closed', refuses: ['PadSetup'], on: { travel: stay(setOut) } },
    Closing: { parent: 'Curtain', after: [closingTicks, go('Closed')] },
    Closed: {
      parent: 'Curtain',
      on: { raise: arrivals.map((arrival) => [boundFor(arrival), unwind(arrival)]) },
    },

    Front: {
      initial: 'Title',
      enter: ({ demo }) => demo.start(),
      update: ({ demo }) => demo.tick(),
      exit: ({ demo }) => demo.stop(),
    },
    Title: {
      parent: 'Front',
      on: { levels: go('Levels'), credits: go('Credits'), settings: push('Settings') },
    },
    Levels: { parent: 'Front', on: { back: go('Title') } },
    Credits: { parent: 'Front', on: { back: go('Title') } },

    Opening: {},
    Problems: {},
    Ending: {},

    Play: {
      enter: ({ play }) => play.start(),
      update: ({ play }) => play.tick(),
      exit: ({ play }) => play.stop(),
      when: [
        [levelFinished, push('Outro')],
        [replayOver, push('Hold')],
      ],
      on: { pause: standStill, interrupt: standStill },
    },
    Pause: {
      on: {
        back: pop(),
        pause: pop(),
        moves: push('Moves'),
        settings: push('Settings'),
        inspect: [[inspecting, go('Hold')]],
      },
    },
    Moves: { on: { back: pop() } },
    // The inspector's pause, which has no menu to hide the world.
    Hold: { on: { pause: pop(), inspect: [[not(inspecting), go('Pause')]] } },
    Outro: { update: ({ play }) => play.tick(), after: [outroTicks, go('Complete')] },
    Complete: { final: true },

    Settings: { on: { back: pop() } },
    PadSetup: { refuses: ['PadSetup'], on: { back: pop() } },
  },
});
