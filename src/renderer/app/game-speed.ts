import type { World } from '#game/world/world';
import type { Settings } from '#saves/settings';
import { ReactionTime } from './reaction-time';

/** How fast time passes in one run, by the player's assists. */
export class GameSpeed {
  private readonly afterEcho = new ReactionTime();
  /** The safety net puts a hero back at the very edge, where a direction that is still held leads straight off again. */
  private readonly afterRescue = new ReactionTime(['respawn']);

  withAssists({ speed, slowAfterEcho, safeFloor }: Settings['assists']): number {
    return speed * Math.min(slowAfterEcho ? this.afterEcho.speed : 1, safeFloor ? this.afterRescue.speed : 1);
  }

  /** Call after every tick. */
  watch({ events, heroes }: World): void {
    this.afterEcho.watch(events);
    // A hero who starts again from a checkpoint has no mercy, and needs no time.
    this.afterRescue.watch(heroes.some(({ mercyTicks }) => mercyTicks > 0) ? events : []);
  }
}
