import type { Zone } from '#level/zones';
import type { ShareDialogProps } from '#screens/sharing/share-dialog.tsx';
import type { TestRun } from '#screens/test-run';
import type { View } from '#view/view';

/** All that the editor needs from outside. */
export interface EditorContext {
  readonly view: Pick<View, 'drawWith' | 'poseOf'>;
  readonly host: ShareDialogProps['host'];
  /** False while a test run, the curtain or another screen is over the editor. */
  isOnTop(): boolean;
  /** Sets the music, and the colours of the panels. */
  showZone(zone: Zone): void;
  test(run: TestRun): void;
  leave(): void;
  tell(text: string): void;
  /** Asks for the panels to be rendered again. */
  refresh(): void;
}
