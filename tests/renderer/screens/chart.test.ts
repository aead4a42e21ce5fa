import { describe, expect, it, vi } from 'vitest';
import { type Destination, Journey } from '#app/journey';
import type { PadInfo } from '#controls/seating';
import type { Level } from '#level/level';
import { screensChart } from '#screens/chart';
import type { LoadedLevel } from '#shared/host';
import { Machine } from '#state';

const show = () => ({ start: vi.fn(), tick: vi.fn(), stop: vi.fn() });
const readAtOnce = async (id: string): Promise<LoadedLevel> =>
  id === 'broken' ? { problems: ['No spawn'] } : { level: { id } as Level };

async function openAt(destination: Destination, read = readAtOnce) {
  const theatre = {
    journey: new Journey(read),
    demo: show(),
    play: { ...show(), finished: false, isReplay: false, replayIsOver: false },
    inspector: { isOpen: false },
    padToSetUp: undefined,
  };
  const screens = new Machine(screensChart, theatre);
  const wait = async (ticks = 20) => {
    await new Promise(setImmediate);
    for (let tick = 0; tick < ticks; tick++) {
      screens.step();
      screens.send('raise');
    }
  };
  void theatre.journey.setOut(destination);
  screens.start();
  await wait();
  return { ...theatre, screens, wait };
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

  it('is paused by an interruption, and never resumed by one', async () => {
    const { screens } = await openAt({ id: 'one' });
    screens.send('interrupt');
    screens.send('interrupt');
    expect(screens.paths()).toEqual(['Play', 'Pause']);
  });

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
    expect(screens.state).toBe('Closed');
    screens.send('travel', { id: 'quick' });
    await wait(0);
    finishReading();
    await wait();
    expect(screens.state).toBe('Play');
    expect(journey.loaded).toEqual({ level: { id: 'quick' } });
  });
});
