import type { Profile } from '#host/profile';

/** Counts the time that a slot has been played for. */
export class PlayTime {
  private unsaved = 0;

  constructor(private readonly profile: Pick<Profile, 'record'>) {}

  tick(): void {
    this.unsaved++;
  }

  /** Call it whenever play stops, so that nothing is written in the middle of a jump. */
  save(): void {
    const ticks = this.unsaved;
    this.unsaved = 0;
    if (ticks > 0) this.profile.record({ type: 'played', ticks });
  }
}
