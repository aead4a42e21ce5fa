import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { AudioDevice } from '#audio/audio-device';

/** A context on a device that can fail, in each of the ways that browsers report that. */
class FakeContext extends EventTarget {
  state = 'suspended';
  currentTime = 1;
  attempts: number[] = [];
  failure: 'none' | 'error event' | 'rejection' = 'none';

  async resume() {
    this.attempts.push(performance.now());
    if (this.failure === 'rejection') throw new Error('Failed to start the audio device');
    if (this.failure === 'error event') this.dispatchEvent(new Event('error'));
    else this.become('running');
  }

  async suspend() {
    this.become('suspended');
  }

  become(state: string) {
    this.state = state;
    this.dispatchEvent(new Event('statechange'));
  }
}

let context: FakeContext;
let device: AudioDevice;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('AudioContext', FakeContext);
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('addEventListener', () => {});
  device = new AudioDevice(true, (opened) => (context = opened));
  device.open();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it.each(['error event', 'rejection'] as const)(
  'a device that keeps failing (%s) is tried less and less often, until it works',
  async (failure) => {
    context.failure = failure;
    context.become('suspended');
    await vi.advanceTimersByTimeAsync(100_000);
    const { attempts } = context;
    const waits = attempts.slice(1).map((time, index) => (time - attempts[index]) / 1000);
    expect(waits).toEqual([1, 2, 4, 8, 16, 30, 30]);
    expect(device.isStopped).toBe(true);

    context.failure = 'none';
    await vi.advanceTimersByTimeAsync(30_000);
    expect(device.isStopped).toBe(false);

    await vi.advanceTimersByTimeAsync(60_000);
    context.become('interrupted');
    await vi.advanceTimersByTimeAsync(1000);
    expect(context.state).toBe('running');
  },
);

it('a retry does not start sound in a page that has been hidden meanwhile', async () => {
  context.become('suspended');
  document.hidden = true;
  await vi.advanceTimersByTimeAsync(100_000);
  expect([context.state, context.attempts.length]).toEqual(['suspended', 1]);
});
