import type { PadSample } from './layout';

export type RawPress = 'button' | 'axis';

const pushed = 0.5;

/** Notices that something was pressed on a pad, without knowing its layout. */
export class RawPresses {
  /** What was pressed in the last frame. An axis counts whichever way it moved. */
  pressed: RawPress | undefined;
  private buttons: readonly boolean[] = [];
  private axes: readonly number[] | undefined;

  read(sample: PadSample): void {
    const buttons = sample.buttons.map(({ value }) => value > pushed);
    const axes = this.axes ?? [...sample.axes];
    const moved = sample.axes.some((value, index) => Math.abs(value - (axes[index] ?? 0)) > pushed);
    if (buttons.some((isDown, index) => isDown && !this.buttons[index])) this.pressed = 'button';
    else this.pressed = moved ? 'axis' : undefined;
    this.buttons = buttons;
    this.axes = moved ? [...sample.axes] : axes;
  }
}
