import type { Host } from '#host/host';
import type { Source } from '#input/source';

/** Five minutes. */
const patienceTicks = 5 * 60 * 60;

/**
 * Tells the host whether somebody is at the game, so that it keeps the display awake. A system goes by its keyboard
 * and mouse alone, and would put it to sleep on a player with a gamepad.
 */
export class Presence {
  private ticksLeft = 0;

  constructor(private readonly host: Pick<Host, 'setPlaying'>) {}

  /** Call it once a frame. Only a new press counts, since a stuck button or a drifting stick is nobody. */
  watch(sources: readonly Source[], isInLevel: boolean): void {
    const counts = ({ family, deliberate }: Source): boolean =>
      deliberate.pressed.length > 0 && (isInLevel || family !== 'keyboard');
    if (sources.some(counts)) this.renew();
  }

  renew(): void {
    if (this.ticksLeft === 0) void this.host.setPlaying(true);
    this.ticksLeft = patienceTicks;
  }

  tick(): void {
    if (this.ticksLeft > 1) this.ticksLeft--;
    else this.end();
  }

  end(): void {
    if (this.ticksLeft > 0) void this.host.setPlaying(false);
    this.ticksLeft = 0;
  }
}
