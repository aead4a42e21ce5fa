/** The on-or-off controls of one device, frame by frame. */
export class Switches {
  readonly down = new Set<string>();
  /** What went down during the last frame, even if it has come up again. */
  pressed: readonly string[] = [];
  private arriving: string[] = [];

  set(control: string, isDown: boolean): void {
    if (!isDown) this.down.delete(control);
    else if (!this.down.has(control)) {
      this.down.add(control);
      this.arriving.push(control);
    }
  }

  /** Closes the frame: what has arrived since the last call becomes `pressed`. */
  latch(): void {
    this.pressed = this.arriving;
    this.arriving = [];
  }

  releaseAll(): void {
    this.down.clear();
    this.arriving = [];
  }

  anyPressed(controls: readonly string[]): boolean {
    return controls.some((control) => this.pressed.includes(control));
  }

  anyDown(controls: readonly string[]): boolean {
    return controls.some((control) => this.down.has(control));
  }
}
