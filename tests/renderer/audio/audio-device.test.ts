import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { AudioDevice } from '#audio/audio-device';

/** How the device fails, in each of the ways that browsers report it. */
let failure: 'none' | 'error event' | 'rejection';
let contexts: FakeContext[];
let device: AudioDevice;

/** As in Chromium, one that has failed to resume never runs again. */
class FakeContext extends EventTarget {
  readonly openedAt = performance.now();
  state = 'suspended';
  currentTime = 1;
  onstatechange = null;
  private stuck = false;

  async resume() {
    if (this.stuck) return;
    this.stuck = failure !== 'none';
    if (failure === 'rejection') throw new Error('Failed to start the audio device');
    if (failure === 'error event') this.dispatchEvent(new Event('error'));
    else this.become('running');
  }

  suspend = async () => this.become('suspended');
  close = async () => this.become('closed');

  become(state: string) {
    this.state = state;
    this.onstatechange?.();
  }
}

const unclosedStates = () => contexts.map(({ state }) => state).filter((state) => state !== 'closed');

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('AudioContext', FakeContext);
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('addEventListener', () => {});
  failure = 'none';
  contexts = [];
  device = new AudioDevice(true, (context) => context && contexts.push(context));
  device.open();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it.each(['error event', 'rejection'] as const)(
  'a device that keeps failing (%s) is tried less and less often, until it works',
  async (kind) => {
    failure = kind;
    contexts[0].become('suspended');
    await vi.advanceTimersByTimeAsync(100_000);
    const waits = contexts
      .slice(1)
      .map(({ openedAt }, index) => (openedAt - contexts[index].openedAt) / 1000);
    expect(waits).toEqual([1, 2, 4, 8, 16, 30, 30]);
    expect(device.isStopped).toBe(true);

    failure = 'none';
    await vi.advanceTimersByTimeAsync(30_000);
    expect(unclosedStates()).toEqual(['running']);
    expect(device.isStopped).toBe(false);

    await vi.advanceTimersByTimeAsync(60_000);
    contexts.at(-1).become('interrupted');
    await vi.advanceTimersByTimeAsync(1000);
    expect(unclosedStates()).toEqual(['running']);
  },
);

it('a context that comes back by itself is kept, so that the music does not start again', async () => {
  contexts[0].become('interrupted');
  contexts[0].become('running');
  await vi.advanceTimersByTimeAsync(100_000);
  expect(contexts).toHaveLength(1);
});

it('a retry starts no sound in a page that has been hidden meanwhile', async () => {
  contexts[0].become('suspended');
  document.hidden = true;
  await vi.advanceTimersByTimeAsync(100_000);
  expect(unclosedStates()).toEqual([]);
});
