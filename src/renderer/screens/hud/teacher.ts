import { ticksPerSecond } from '../../../shared/units';
import { Sign } from '../../game/props/landmarks';
import type { World } from '../../game/world/world';
import { type Lesson, lessons } from './lessons';

/** How long a lesson stays after the pickup is taken, or the sign passed. */
const pickupTicks = 6 * ticksPerSecond;
const signTicks = 2 * ticksPerSecond;
/** A sign beside a pickup waits this long for the pickup's lesson to be read. */
const undisturbedTicks = 3 * ticksPerSecond;

/** Chooses what the caption says. Lessons linger, so that they can be read on the run. */
export class Teacher {
  lesson: Lesson | undefined;
  private ticksLeft = 0;

  /** Call after every tick. */
  watch(world: World): void {
    if (--this.ticksLeft <= 0) this.lesson = undefined;
    for (const { type, source } of world.events) {
      const spec = type === 'pickup' ? world.level.objects.find(({ id }) => id === source) : undefined;
      if (spec?.type === 'pickup') this.teach(lessons[spec.grants], pickupTicks);
    }
    if (this.ticksLeft > pickupTicks - undisturbedTicks) return;
    const sign = world.roster.props.find((prop): prop is Sign => prop instanceof Sign && prop.beingRead);
    if (sign) this.teach(sign.spec, signTicks);
  }

  private teach(lesson: Lesson, ticks: number): void {
    this.lesson = lesson;
    this.ticksLeft = ticks;
  }
}
