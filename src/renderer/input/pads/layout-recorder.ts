import type { PadLayout } from '#controls/controls';
import { type PadControl, padControls } from '#controls/pad-controls';
import { isSame } from '#shared/json';
import type { PadSample } from './layout';
import { SourceFinder } from './source-finder';

/** Clicking a stick tilts it, so the clicks are asked for once the tilts are known and can be told apart. */
export const setupOrder = padControls.toSorted((a, b) => +a.endsWith('Press') - +b.endsWith('Press'));

/**
 * The press-each-button set-up. So that it needs nothing but the pad, the first button recorded skips a
 * control that the pad does not have, and the second gives up.
 */
export class LayoutRecorder {
  readonly layout: PadLayout = {};
  step = 0;
  cancelled = false;
  private readonly finder = new SourceFinder();

  /** The control to press now. Undefined once all have been asked for. */
  get wanted(): PadControl | undefined {
    return setupOrder[this.step];
  }

  get holding(): boolean {
    return this.finder.holding;
  }

  /** Whether what looks held may be a trigger at rest. */
  get unsure(): boolean {
    return this.finder.maybeReversed !== undefined;
  }

  feed(sample: PadSample, now: number): void {
    const { wanted } = this;
    const source = wanted && this.finder.feed(sample, wanted, now);
    if (!source) return;
    const known = setupOrder.find((control) => isSame(this.layout[control], source));
    if (!known) this.layout[wanted] = source;
    if (!known || known === 'south') this.skip();
    if (known === 'east') this.cancelled = true;
  }

  skip(): void {
    this.step += 1;
  }
}
