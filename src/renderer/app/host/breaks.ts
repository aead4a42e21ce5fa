/** Holds back whatever would distract a player until they are not playing. */
export class Breaks {
  /** There is a list only during play. */
  private held: (() => void)[] | undefined;

  setPlaying(playing: boolean): void {
    const held = this.held ?? [];
    this.held = playing ? held : undefined;
    if (!playing) for (const action of held) action();
  }

  /** Acts now, or when play next stops. */
  take(action: () => void): void {
    if (this.held) this.held.push(action);
    else action();
  }
}
