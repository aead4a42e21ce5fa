import type { Run } from '#game/timeline/run';
import type { TimelineListener } from '#game/timeline/timeline';
import type { Input } from '#input/input';
import type { Screens } from '#screens/chart';
import type { Command } from '#shared/command';
import type { View } from '#view/view';

/** All that the inspector needs from outside. */
export interface InspectorContext {
  readonly screens: Screens;
  readonly input: Input;
  readonly view: Pick<View, 'toPicture' | 'overlay'>;
  /** Is told when the run seeks to another tick, and plays new ticks of it. */
  readonly play: TimelineListener & { advance(run: Run, commands: readonly Command[]): void };
  /** Makes room beside the picture for an element, or gives that room back. */
  dock(element: HTMLElement | undefined): void;
  saveReplay(run: Run): void;
  tell(text: string): void;
  /** The inspector has opened or closed. */
  onChange(): void;
}
