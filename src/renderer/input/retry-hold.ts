import type { Source } from './source';

/** Long enough that a slip costs nothing, and short enough that a retry takes under half a second. */
const retryMs = 350;

/** Times the hold that asks for Retry. It goes by the real clock, so a lower game speed does not lengthen it. */
export class RetryHold {
  /** How much of the hold is done, from 0 to 1. Undefined while there is none. */
  share: number | undefined;
  private hold: { readonly source: Source; readonly since: number } | undefined;

  /**
   * Takes one frame of the devices that are playing, and returns whether the hold has just been completed. Only
   * a new press starts one, so the Backspace that closed a menu does not, and a long hold retries once. With `atOnce`,
   * the press is enough.
   */
  poll(sources: readonly Source[], now: number, atOnce: boolean): boolean {
    const pressedOn = sources.find(({ controls, bindings }) => controls.anyPressed(bindings.retry));
    if (pressedOn && atOnce) return true;
    if (pressedOn) this.hold = { source: pressedOn, since: now };
    const { hold } = this;
    const isDown =
      hold && sources.includes(hold.source) && hold.source.controls.anyDown(hold.source.bindings.retry);
    const share = isDown ? (now - hold.since) / retryMs : undefined;
    const isDone = share !== undefined && share >= 1;
    this.share = isDone ? undefined : share;
    if (this.share === undefined) this.hold = undefined;
    return isDone;
  }
}
