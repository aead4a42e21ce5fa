import { sampleRate } from './synth/signal';

/** The wait before trying a failed device again. It doubles each time, since Chromium logs every failure. */
const retryMs = { first: 1000, longest: 30_000 };

/** After this long without a failure, the wait starts again from the first. */
const healthyMs = 60_000;

/** Keeps an `AudioContext` running whenever the browser allows sound and the page is visible. */
export class AudioDevice {
  private context: AudioContext | null = null;
  private retryTimer: ReturnType<typeof setTimeout> | null = null;
  private lastFailure = { time: -Infinity, waitMs: 0 };

  constructor(
    private readonly autoplay: boolean,
    /** Given each new context, and null when one is closed. */
    private readonly onChange: (context: AudioContext | null) => void,
  ) {
    for (const type of ['keydown', 'pointerdown', 'pointerup', 'focus', 'visibilitychange']) {
      addEventListener(type, () => this.update(), { capture: true });
    }
  }

  /** Whether a sound started now would be held back, and burst out with all the others when sound returns. */
  get isStopped(): boolean {
    const { context } = this;
    // A new context takes a moment to start, and the cue of the press that opened it should still play.
    const isStarting = context?.currentTime === 0 && this.retryTimer === null;
    return document.hidden || !(context?.state === 'running' || isStarting);
  }

  /** Opens the device if that has become allowed. A pad's press allows it, but raises no event, so poll this. */
  open(): void {
    if (this.context || this.retryTimer !== null || document.hidden) return;
    // A context made before the first press would only cause a warning in the console.
    if (!this.autoplay && !navigator.userActivation.hasBeenActive) return;
    try {
      this.context = new AudioContext({ sampleRate });
    } catch {
      this.retryLater();
      return;
    }
    const { context } = this;
    // When the device fails or the system interrupts, the browser suspends the context and leaves it so.
    context.addEventListener('error', () => this.retryLater());
    context.onstatechange = (): void => {
      if (context.state !== 'running' && !document.hidden) this.retryLater();
    };
    this.onChange(context);
    this.update();
  }

  private update(): void {
    const { context } = this;
    if (context) (document.hidden ? context.suspend() : context.resume()).catch(() => this.retryLater());
    else this.open();
  }

  private retryLater(): void {
    if (this.retryTimer !== null) return;
    const time = performance.now();
    const wasHealthy = time - this.lastFailure.time > healthyMs;
    const waitMs = wasHealthy ? retryMs.first : Math.min(this.lastFailure.waitMs * 2, retryMs.longest);
    this.lastFailure = { time, waitMs };
    this.retryTimer = setTimeout(() => {
      this.retryTimer = null;
      // Replaced rather than resumed: in Chromium, a context that fails again as it resumes never restarts.
      if (this.context?.state !== 'running') this.close();
      this.update();
    }, waitMs);
  }

  private close(): void {
    if (!this.context) return;
    this.context.onstatechange = null;
    // It is rejected if the browser has closed the context already.
    this.context.close().catch(() => {});
    this.context = null;
    this.onChange(null);
  }
}
