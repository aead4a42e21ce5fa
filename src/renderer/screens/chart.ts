import type { Music, Sound } from '#audio/sound';
import type { PadInfo } from '#controls/seating';
import type { Profile } from '#host/profile';
import type { Input } from '#input/input';
import { campaignOrder } from '#level/campaign';
import { winningsOf } from '#saves/winnings';
import type { Way } from '#solver/way-through';
import {
  Chart,
  type Condition,
  condition,
  go,
  type MachineOf,
  not,
  otherwise,
  pop,
  push,
  stay,
  unwind,
} from '#state';
import type { View } from '#view/view';
import type { ArrivalScreen, Destination, Journey } from './journey';
import type { PressGuard } from './press-guard';
import type { Cutscene } from './story/cutscene';
import { ending } from './story/ending';
import { finale } from './story/finale/finale';
import { opening } from './story/opening';
import type { TestRun } from './test-run';

/** Something that runs for as long as its screen is up, and stands still while another covers it. */
interface Activity {
  start(): void;
  tick(): void;
  stop(): void;
}

/** All that the screens' chart needs of the app. */
export interface ScreensOwner {
  readonly journey: Pick<Journey, 'arrival' | 'begin' | 'wasInterrupted' | 'home' | 'lastPlayed'>;
  readonly profile: Pick<Profile, 'progress' | 'record'>;
  readonly demo: Activity;
  readonly cutscene: Pick<Cutscene, 'start' | 'tick' | 'stop' | 'isOver'>;
  readonly play: Activity &
    Readonly<Record<'finished' | 'isReplay' | 'replayIsOver' | 'lacksPartner', boolean>> & {
      readonly onward: Destination | undefined;
      readonly leg: { readonly finishesRun: boolean } | undefined;
      readonly heard: { clear(): void };
      saveTally(): void;
      startHub(): void;
      startTest(test: TestRun): void;
    };
  readonly editing: Activity & { resume(): void };
  readonly hints: Omit<Activity, 'start'> & { start(way: Way): void };
  readonly inspector: { readonly isOpen: boolean };
  readonly view: Pick<View, 'isLost' | 'startSurvey' | 'pan' | 'endSurvey'>;
  readonly input: Pick<Input, 'holdsSurvey' | 'pan'>;
  readonly sound: Pick<Sound, 'playMenu'>;
  readonly pressGuard: PressGuard;
  padToSetUp: PadInfo | undefined;
}

export type Screen =
  | ArrivalScreen
  | 'Front'
  | 'Credits'
  | 'News'
  | 'Cutscene'
  | 'Totals'
  | 'Pause'
  | 'Moves'
  | 'TwoPlayers'
  | 'PartnerWanted'
  | 'Hints'
  | 'HintGhost'
  | 'Survey'
  | 'Glance'
  | 'Study'
  | 'Hold'
  | 'NoPicture'
  | 'Outro'
  | 'Complete'
  | 'Ghosts'
  | 'Splits'
  | 'FinishLine'
  | 'FinalTable'
  | 'Test'
  | 'Testing'
  | 'TestGlance'
  | 'TestOutro'
  | 'Settings'
  | 'PadSetup'
  | 'Curtain'
  | 'Closing'
  | 'Closed'
  | 'Waiting'
  | 'Loading';

interface Events {
  travel: Destination;
  /** Offered between frames, so that the first tick of a level already has the players' input. */
  raise: undefined;
  levels: undefined;
  slots: undefined;
  timeAttack: undefined;
  splits: undefined;
  ghosts: undefined;
  settings: undefined;
  credits: undefined;
  moves: undefined;
  twoPlayers: undefined;
  hints: undefined;
  showWay: Way;
  survey: undefined;
  /** The pause button: it pauses, and it resumes. */
  pause: undefined;
  /** The window lost the focus, or a player their pad. */
  interrupt: undefined;
  /** The inspector was opened or closed. */
  inspect: undefined;
  test: TestRun;
  setUpPad: PadInfo;
  back: undefined;
}

interface Data {
  /** None leaves the music as it is: a level chooses its own, tick by tick. */
  readonly music: Music | undefined;
  /** What a pad's Start button does. */
  readonly start: 'pause' | 'confirm' | 'back';
}

const tags = [
  /** A level is being played or watched. Under a menu it is held, and no longer on top. */
  'running',
  /** The world moves, so the picture is drawn between ticks. */
  'moving',
  /** The screen is about the level last asked for, and reloads when that is saved. */
  'showsLevel',
  /** Time is stopped, with a menu or with the inspector. */
  'paused',
  'held',
  /** Time is stopped, and the players move the camera. */
  'surveying',
  'editing',
  'showsSlots',
  /** A replay that is dropped on the window becomes a ghost. */
  'racesReplays',
  /** Nothing is at stake, so there are no vitals, time or results. */
  'hub',
  'hidesHud',
  /** Nothing is animated, whatever the settings say. */
  'still',
  /** A cutscene is playing. */
  'story',
  'curtain',
] as const;

const closingTicks = 12;
/** A level that takes longer than this to arrive is said to be loading. */
const patienceTicks = 45;
/** Long enough to see the hero through the exit. */
const outroTicks = 40;

const boundFor = (arrival: ArrivalScreen): Condition<ScreensOwner> =>
  condition(`bound for ${arrival}`, ({ journey }) => journey.arrival === arrival);
const levelFinished = condition<ScreensOwner>('level finished', ({ play }) => play.finished);
const leadsOn = condition<ScreensOwner>('leads on', ({ play }) => play.onward !== undefined);
const runFinished = condition<ScreensOwner>('run finished', ({ play }) => play.leg?.finishesRun ?? false);
const cutsceneOver = condition<ScreensOwner>('cutscene over', ({ cutscene }) => cutscene.isOver);
const hasNews = condition<ScreensOwner>('has news', ({ profile }) => profile.progress.hasNews);
const replayOver = condition<ScreensOwner>('replay over', ({ play }) => play.replayIsOver);
const lacksPartner = condition<ScreensOwner>('lacks a partner', ({ play }) => play.lacksPartner);
const pictureLost = condition<ScreensOwner>('picture lost', ({ view }) => view.isLost);
const surveyReleased = condition<ScreensOwner>('Survey released', ({ input }) => !input.holdsSurvey);
const inspecting = condition<ScreensOwner>(
  'inspecting',
  ({ inspector, play }) => inspector.isOpen || play.isReplay,
);
const arrivals: readonly ArrivalScreen[] = [
  'Welcome',
  'Title',
  'Levels',
  'Slots',
  'TimeAttack',
  'Opening',
  'Play',
  'Hub',
  'Problems',
  'Ending',
  'Finale',
  'Editor',
];

const beginJourney = ({ journey }: ScreensOwner, destination: Destination): void =>
  void journey.begin(destination);
const goOnward = (owner: ScreensOwner): void => beginJourney(owner, owner.play.onward ?? 'Title');
/** Back to the hub, and to its wheel rather than to a door. */
const leaveFinale = (owner: ScreensOwner): void => {
  owner.profile.record({ type: 'finale-seen' });
  owner.journey.lastPlayed = undefined;
  beginJourney(owner, owner.journey.home);
};
const beginCampaign = (owner: ScreensOwner): void => {
  owner.profile.record({ type: 'opening-seen' });
  beginJourney(owner, { id: campaignOrder[0] as string });
};
const makeListHome = ({ journey }: ScreensOwner): void => {
  journey.home = 'Levels';
};
const noteInterruption = ({ journey }: ScreensOwner): void => {
  journey.wasInterrupted = true;
};
const guardPresses = ({ pressGuard }: ScreensOwner): void => pressGuard.send('arm');
const showResults = (owner: ScreensOwner): void => {
  owner.sound.playMenu('levelComplete');
  guardPresses(owner);
};
const offerSetUp = push('PadSetup', (owner: ScreensOwner, pad: PadInfo) => {
  owner.padToSetUp = pad;
});
const stopTime = [
  [inspecting, push('Hold')],
  [otherwise, push('Pause')],
] as const;
const keepTimeStopped = [
  [inspecting, go('Hold')],
  [otherwise, go('Pause')],
] as const;

/**
 * The screens are a stack on the same engine as the hero. No flag says "paused": Pause is pushed over
 * Play, and a suspended state gets no ticks.
 */
export const screensChart = new Chart<ScreensOwner, Screen, Events, Data, (typeof tags)[number]>({
  name: 'Screens',
  initial: 'Curtain',
  maxDepth: 6,
  data: { music: undefined, start: 'confirm' },
  tags,
  on: { travel: push('Closing', beginJourney), setUpPad: offerSetUp },
  states: {
    Curtain: {
      initial: 'Closed',
      tags: ['curtain'],
      refuses: ['PadSetup'],
      on: { travel: stay(beginJourney), interrupt: stay(noteInterruption) },
    },
    Closing: { parent: 'Curtain', after: [closingTicks, go('Closed')] },
    Closed: {
      parent: 'Curtain',
      initial: 'Waiting',
      on: { raise: arrivals.map((arrival) => [boundFor(arrival), unwind(arrival)]) },
    },
    Waiting: { parent: 'Closed', after: [patienceTicks, go('Loading')] },
    Loading: { parent: 'Closed', enter: guardPresses },

    // Outside Front, which has music and a demo.
    Welcome: { tags: ['still'], on: { back: go('Title') } },

    Front: {
      initial: 'Title',
      tags: ['moving'],
      data: { music: 'title' },
      enter: ({ demo }) => demo.start(),
      update: ({ demo }) => demo.tick(),
      exit: ({ demo }) => demo.stop(),
    },
    Title: {
      parent: 'Front',
      when: [[hasNews, go('News')]],
      on: {
        levels: go('Levels'),
        slots: go('Slots'),
        timeAttack: go('TimeAttack'),
        credits: go('Credits'),
        settings: push('Settings'),
      },
    },
    Levels: { parent: 'Front', enter: makeListHome, on: { back: go('Title') } },
    Slots: { parent: 'Front', tags: ['showsSlots'], on: { back: go('Title') } },
    TimeAttack: { parent: 'Front', on: { back: go('Title') } },
    News: { parent: 'Front', on: { back: go('Title') } },
    Credits: { parent: 'Front', on: { back: go('Title') } },

    Problems: { tags: ['showsLevel'], data: { music: 'title' } },

    Cutscene: {
      initial: 'Opening',
      tags: ['story'],
      data: { start: 'back' },
      update: ({ cutscene }) => cutscene.tick(),
      exit: ({ cutscene }) => cutscene.stop(),
    },
    Opening: {
      parent: 'Cutscene',
      data: { music: 'title' },
      enter: ({ cutscene, play }) => {
        play.heard.clear();
        cutscene.start(opening);
      },
      when: [[cutsceneOver, push('Closing', beginCampaign)]],
    },
    Ending: {
      parent: 'Cutscene',
      data: { music: 'ending' },
      enter: (owner) => {
        guardPresses(owner);
        owner.cutscene.start(ending);
      },
      when: [[cutsceneOver, go('Totals')]],
    },
    Finale: {
      parent: 'Cutscene',
      data: { music: 'ending' },
      enter: (owner) => {
        guardPresses(owner);
        owner.cutscene.start(finale(winningsOf(owner.profile.progress)));
      },
      when: [[cutsceneOver, push('Closing', leaveFinale)]],
    },
    Totals: { data: { music: 'ending' }, enter: guardPresses },

    Play: {
      tags: ['running', 'moving', 'showsLevel'],
      data: { start: 'pause' },
      enter: ({ play }) => play.start(),
      update: ({ play }) => play.tick(),
      // Every way out of a level first pushes a menu or the curtain over it.
      suspend: ({ play }) => play.saveTally(),
      exit: ({ play }) => play.stop(),
      when: [
        [leadsOn, push('Closing', goOnward)],
        [runFinished, push('FinishLine')],
        [levelFinished, push('Outro')],
        [replayOver, push('Hold')],
        [pictureLost, push('NoPicture')],
        [lacksPartner, push('PartnerWanted')],
      ],
      on: { pause: stopTime, interrupt: stopTime, survey: push('Glance') },
    },
    Hub: {
      tags: ['running', 'moving', 'showsLevel', 'hub'],
      data: { start: 'pause' },
      enter: ({ play }) => play.startHub(),
      update: ({ play }) => play.tick(),
      exit: ({ play }) => play.stop(),
      when: [
        [leadsOn, push('Closing', goOnward)],
        [pictureLost, push('NoPicture')],
      ],
      on: { pause: stopTime, interrupt: stopTime, survey: push('Glance') },
    },
    Survey: {
      initial: 'Glance',
      tags: ['surveying', 'hidesHud'],
      enter: ({ view }) => view.startSurvey(),
      update: ({ view, input }) => view.pan(input.pan),
      exit: ({ view }) => view.endSurvey(),
    },
    // From play, for as long as the control is held.
    Glance: {
      parent: 'Survey',
      data: { start: 'pause' },
      when: [[surveyReleased, pop()]],
      on: { pause: keepTimeStopped, back: keepTimeStopped, interrupt: keepTimeStopped },
    },
    // From the pause menu, with nothing to hold.
    Study: { parent: 'Survey', data: { start: 'back' }, on: { back: pop() } },
    Pause: {
      tags: ['paused'],
      data: { start: 'pause' },
      enter: ({ sound }) => sound.playMenu('pause'),
      on: {
        back: pop(),
        pause: pop(),
        moves: push('Moves'),
        twoPlayers: push('TwoPlayers'),
        hints: push('Hints'),
        ghosts: push('Ghosts'),
        splits: push('Splits'),
        survey: push('Study'),
        settings: push('Settings'),
        inspect: [[inspecting, go('Hold')]],
      },
    },
    TwoPlayers: { tags: ['hidesHud'], data: { start: 'back' }, on: { back: pop() } },
    PartnerWanted: { tags: ['hidesHud'], enter: guardPresses, on: { back: pop() } },
    Moves: { data: { start: 'back' }, on: { back: pop() } },
    Ghosts: { tags: ['racesReplays'], data: { start: 'back' }, on: { back: pop() } },
    Splits: { tags: ['hidesHud'], data: { start: 'back' }, on: { back: pop() } },
    Hints: {
      data: { start: 'back' },
      on: {
        back: pop(),
        showWay: push('HintGhost', ({ hints }: ScreensOwner, way: Way) => hints.start(way)),
      },
    },
    HintGhost: {
      tags: ['hidesHud'],
      data: { start: 'back' },
      update: ({ hints }) => hints.tick(),
      exit: ({ hints }) => hints.stop(),
      on: { back: pop() },
    },
    // The inspector's pause, which has no menu to hide the world.
    Hold: { tags: ['held'], on: { pause: pop(), inspect: [[not(inspecting), go('Pause')]] } },
    NoPicture: {
      tags: ['paused'],
      enter: guardPresses,
      when: [[pictureLost, stay()], ...keepTimeStopped],
    },
    Outro: { tags: ['moving'], update: ({ play }) => play.tick(), after: [outroTicks, go('Complete')] },
    Complete: { tags: ['hidesHud'], final: true, enter: showResults },
    FinishLine: {
      tags: ['moving'],
      update: ({ play }) => play.tick(),
      after: [outroTicks, go('FinalTable')],
    },
    FinalTable: { tags: ['hidesHud'], final: true, enter: showResults },

    Editor: {
      tags: ['editing'],
      enter: ({ editing }) => editing.start(),
      update: ({ editing }) => editing.tick(),
      resume: ({ editing }) => editing.resume(),
      exit: ({ editing }) => editing.stop(),
      on: { test: push('Test', ({ play }: ScreensOwner, test: TestRun) => play.startTest(test)) },
    },
    // With no curtain either way, so that trying an edit takes no time.
    Test: {
      initial: 'Testing',
      tags: ['moving'],
      data: { start: 'pause' },
      update: ({ play }) => play.tick(),
      exit: ({ play }) => play.stop(),
      on: { pause: pop() },
    },
    Testing: {
      parent: 'Test',
      tags: ['running'],
      when: [
        [levelFinished, go('TestOutro')],
        [replayOver, go('TestOutro')],
      ],
      on: { interrupt: pop(), survey: push('TestGlance') },
    },
    TestGlance: { parent: 'Survey', when: [[surveyReleased, pop()]] },
    TestOutro: { parent: 'Test', after: [outroTicks, pop()] },

    Settings: { data: { start: 'back' }, on: { back: pop() } },
    PadSetup: { refuses: ['PadSetup'], on: { back: pop() } },
  },
});

export type Screens = MachineOf<typeof screensChart>;
