import { describe, expect, it, vi } from 'vitest';
import { handleInput } from '#app/input-events';
import type { PadInfo } from '#controls/seating';
import type { LoadedLevel } from '#host/host';
import type { Level } from '#level/level';
import { defaultProgress } from '#saves/progress';
import { screensChart } from '#screens/chart';
import { type Destination, Journey } from '#screens/journey';
import { pressGuardChart } from '#screens/press-guard';
import { Machine } from '#state';

const show = () => ({ start: vi.fn(), tick: vi.fn(), stop: vi.fn() });
const readAtOnce = async (id: string): Promise<LoadedLevel> =>
  id === 'broken'
    ? { problems: ['No spawn'] }
    : { level: { id, objects: id === 'hub' ? [{ type: 'entrance' }] : [] } as Level };

async function openAt(destination: Destination, read = readAtOnce) {
  const owner = {
    journey: new Journey(read, async ({ edit }) => edit !== 'broken'),
    profile: { progress: { hasNews: false }, record: vi.fn() },
    demo: show(),
    cutscene: { ...show(), isOver: false },
    view: { isLost: false, startSurvey: vi.fn(), pan: vi.fn(), endSurvey: vi.fn() },
    input: { holdsSurvey: false, pan: { x: 1, y: 0 } },
    sound: { playMenu: vi.fn() },
    pressGuard: new Machine(pressGuardChart, undefined),
    play: {
      ...show(),
      saveTally: vi.fn(),
      startTest: vi.fn(),
      startHub: vi.fn(),
      heard: new Set(['a line']),
      onward: undefined,
      finished: false,
      isReplay: false,
      replayIsOver: false,
    },
    editing: { ...show(), resume: vi.fn() },
    inspector: { isOpen: false },
    padToSetUp: undefined,
  };
  const screens = new Machine(screensChart, owner);
  const wait = async (ticks = 20) => {
    await new Promise(setImmediate);
    for (let tick = 0; tick < ticks; tick++) {
      screens.step();
      screens.send('raise');
    }
  };
  void owner.journey.begin(destination);
  owner.pressGuard.start();
  screens.start();
  await wait();
  return { ...owner, screens, wait };
}

describe('the screen stack', () => {
  it('pushes Pause over Play and Settings over that, and the world stands still until both are popped', async () => {
    const { screens, play, wait } = await openAt({ id: 'one' });
    play.tick.mockClear();
    screens.send('pause');
    screens.send('settings');
    await wait();
    expect(screens.paths()).toEqual(['Play', 'Pause', 'Settings']);
    expect(play.tick).not.toHaveBeenCalled();
    screens.send('back');
    screens.send('back');
    await wait(3);
    expect(play.tick).toHaveBeenCalledTimes(3);
    expect(play.start).toHaveBeenCalledOnce();
  });

  it('holds a map for two for as long as it lacks a partner', async () => {
    const { screens, play, wait } = await openAt({ id: 'one' });
    play.lacksPartner = true;
    await wait(1);
    screens.send('back');
    await wait(1);
    play.tick.mockClear();
    await wait();
    expect([screens.paths(), play.tick.mock.calls]).toEqual([['Play', 'PartnerWanted'], []]);
    play.lacksPartner = false;
    screens.send('back');
    await wait(1);
    expect(screens.paths()).toEqual(['Play']);
  });

  it('stops the world for as long as Survey is held, and moves the camera instead', async () => {
    const { screens, play, view, input, wait } = await openAt({ id: 'one' });
    play.tick.mockClear();
    input.holdsSurvey = true;
    screens.send('survey');
    await wait(5);
    expect(screens.paths()).toEqual(['Play', 'Survey/Glance']);
    expect(view.pan.mock.calls).toEqual(Array(5).fill([input.pan]));
    expect(play.tick).not.toHaveBeenCalled();
    input.holdsSurvey = false;
    await wait(1);
    expect(screens.paths()).toEqual(['Play']);
    expect(view.endSurvey).toHaveBeenCalledOnce();
  });

  it.each(['interrupt', 'pause', 'back'])(
    'goes from Survey to Pause on %s, with no tick between',
    async (event) => {
      const { screens, play, wait } = await openAt({ id: 'one' });
      play.tick.mockClear();
      screens.send('survey');
      screens.send(event);
      await wait();
      expect([screens.paths(), play.tick.mock.calls]).toEqual([['Play', 'Pause'], []]);
    },
  );

  it('keeps a Survey from the pause menu open with nothing held, and goes back to the menu', async () => {
    const { screens, wait } = await openAt({ id: 'one' });
    screens.send('pause');
    screens.send('survey');
    await wait();
    expect(screens.paths()).toEqual(['Play', 'Pause', 'Survey/Study']);
    screens.send('back');
    expect(screens.paths()).toEqual(['Play', 'Pause']);
  });

  it('is paused by an interruption, and never resumed by one', async () => {
    const { screens } = await openAt({ id: 'one' });
    screens.send('interrupt');
    screens.send('interrupt');
    expect(screens.paths()).toEqual(['Play', 'Pause']);
  });

  it('remembers an interruption behind the curtain, for that journey alone', async () => {
    const { screens, journey } = await openAt('Title');
    screens.send('travel', { id: 'one' });
    screens.send('interrupt');
    expect(journey.wasInterrupted).toBe(true);
    screens.send('travel', { id: 'other' });
    expect(journey.wasInterrupted).toBe(false);
  });

  it('gives the world no tick while the picture is lost, though the player resumes', async () => {
    const { screens, play, view, wait } = await openAt({ id: 'one' });
    screens.send('pause');
    view.isLost = true;
    play.tick.mockClear();
    screens.send('back');
    await wait();
    expect([screens.paths(), play.tick.mock.calls]).toEqual([['Play', 'NoPicture'], []]);
    view.isLost = false;
    await wait();
    expect(screens.paths()).toEqual(['Play', 'Pause']);
  });

  it('guards the ending and the totals against a player who is still tapping', async () => {
    const { screens, pressGuard, cutscene } = await openAt('Ending');
    const isGuardedAfter = (ticks) => {
      for (let tick = 0; tick < ticks; tick++) pressGuard.step();
      return pressGuard.hasTag('ignoresPresses');
    };
    expect(isGuardedAfter(30)).toBe(true);
    pressGuard.send('press');
    expect([isGuardedAfter(30), isGuardedAfter(30)]).toEqual([true, false]);
    cutscene.isOver = true;
    screens.step();
    expect([screens.state, isGuardedAfter(1)]).toEqual(['Totals', true]);
  });

  it('guards the way back from a slow level against a player who is still confirming', async () => {
    const { screens, pressGuard, wait } = await openAt({ id: 'one' }, () => new Promise(() => {}));
    await wait(45);
    expect([screens.state, pressGuard.hasTag('ignoresPresses')]).toEqual(['Loading', true]);
  });

  it.each([
    ['confirm', 0, 0],
    ['confirm', 'keyboard', 0],
    ['back', 0, 0],
    ['back', 'keyboard', 1],
  ])(
    'after a pad is lost in play, passes %s from device %s to the menu %i times',
    async (action, device, times) => {
      const { screens, pressGuard } = await openAt({ id: 'one' });
      const inspector = { hasTheControls: true, steer: vi.fn() };
      const targets = { screens, pressGuard, inspector, notices: { tell: vi.fn() } };
      handleInput(targets, { type: 'pad-lost', player: 1 });
      handleInput(targets, { type: 'menu', action, device });
      expect(screens.state).toBe('Pause');
      expect(inspector.steer).toHaveBeenCalledTimes(times);
    },
  );

  it('keeps one demo running through the title and the level list', async () => {
    const { screens, demo } = await openAt('Title');
    screens.send('levels');
    screens.send('back');
    screens.send('settings');
    expect(screens.paths()).toEqual(['Front/Title', 'Settings']);
    expect(demo.start).toHaveBeenCalledOnce();
    expect(demo.stop).not.toHaveBeenCalled();
  });

  it('unwinds everything behind the curtain, however deep the stack was', async () => {
    const { screens, play, wait } = await openAt({ id: 'one' });
    screens.send('pause');
    screens.send('settings');
    screens.send('setUpPad', {} as PadInfo);
    screens.send('travel', 'Title');
    screens.send('travel', 'Levels');
    await wait();
    expect(screens.paths()).toEqual(['Front/Levels']);
    expect(play.stop).toHaveBeenCalledOnce();
  });

  it('pushes Complete over a finished level', async () => {
    const { screens, play, wait } = await openAt({ id: 'one' });
    play.finished = true;
    await wait(60);
    expect(screens.paths()).toEqual(['Play', 'Complete']);
  });

  it('shows the problems of a level that cannot be read, or cannot be fetched', async () => {
    expect((await openAt({ id: 'broken' })).screens.state).toBe('Problems');
    expect((await openAt({ id: 'one' }, () => Promise.reject('offline'))).screens.state).toBe('Problems');
  });

  it('plays the level asked for last, though an earlier one takes longer to read', async () => {
    let finishReading = () => {};
    const slow = new Promise<void>((resolve) => {
      finishReading = resolve;
    });
    const { screens, journey, wait } = await openAt({ id: 'slow' }, async (id) => {
      if (id === 'slow') await slow;
      return readAtOnce(id);
    });
    expect(screens.state).toBe('Waiting');
    screens.send('travel', { id: 'quick' });
    await wait(0);
    finishReading();
    await wait();
    expect(screens.state).toBe('Play');
    expect(journey.loaded).toMatchObject({ level: { id: 'quick' } });
  });
});

describe('the editor', () => {
  it('waits under a test run, which Pause and the exit both end with no curtain', async () => {
    const { screens, editing, play, wait } = await openAt({ edit: null });
    screens.send('test', undefined);
    expect(screens.paths()).toEqual(['Editor', 'Test/Testing']);
    screens.send('pause');
    expect(screens.paths()).toEqual(['Editor']);
    screens.send('test', undefined);
    play.finished = true;
    await wait(60);
    expect(screens.paths()).toEqual(['Editor']);
    expect([play.start, play.stop, editing.resume].map(({ mock }) => mock.calls.length)).toEqual([0, 2, 2]);
  });

  it('leads back to the level list if the level cannot be opened', async () => {
    expect((await openAt({ edit: 'broken' })).screens.state).toBe('Levels');
  });
});

describe('the hub and the story', () => {
  it('go through a door behind the curtain, and remember it and the way back', async () => {
    const { screens, play, journey, wait } = await openAt({ id: 'hub' });
    expect([screens.paths(), play.startHub.mock.calls.length]).toEqual([['Hub'], 1]);
    play.onward = { id: 'trial-01' };
    await wait(1);
    play.onward = undefined;
    expect(screens.paths()).toEqual(['Hub', 'Curtain/Closing']);
    await wait();
    expect([screens.paths(), journey.lastPlayed, journey.home]).toEqual([
      ['Play'],
      'trial-01',
      { id: 'hub' },
    ]);
    screens.send('travel', 'Levels');
    await wait();
    expect(journey.home).toBe('Levels');
  });

  it('go from the wheel to the finale, and back to the wheel', async () => {
    const { screens, play, cutscene, journey, profile, wait } = await openAt({ id: 'hub' });
    Object.assign(profile, { progress: defaultProgress });
    journey.lastPlayed = 'trial-40';
    play.onward = 'Finale';
    await wait();
    expect(screens.paths()).toEqual(['Cutscene/Finale']);
    play.onward = undefined;
    cutscene.isOver = true;
    await wait(1);
    await wait();
    expect([screens.paths(), journey.lastPlayed]).toEqual([['Hub'], undefined]);
    expect(profile.record).toHaveBeenCalledWith({ type: 'finale-seen' });
  });

  it('go from the opening straight to the first level, with every line to be heard afresh', async () => {
    const { screens, cutscene, journey, play, profile, wait } = await openAt('Opening');
    cutscene.isOver = true;
    await wait(1);
    await wait();
    expect([screens.paths(), journey.request, play.heard.size]).toEqual([['Play'], { id: 'foundry-1' }, 0]);
    expect(profile.record.mock.calls).toEqual([[{ type: 'opening-seen' }]]);
    expect(cutscene.stop).toHaveBeenCalledOnce();
  });

  it('go from the ending to the totals', async () => {
    const { screens, cutscene, wait } = await openAt('Ending');
    cutscene.isOver = true;
    await wait(1);
    expect(screens.paths()).toEqual(['Totals']);
  });

  it('put the news before the title', async () => {
    const { screens, profile, wait } = await openAt('Title');
    profile.progress.hasNews = true;
    await wait(1);
    expect(screens.paths()).toEqual(['Front/News']);
  });
});
