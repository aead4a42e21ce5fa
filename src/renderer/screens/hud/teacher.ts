import { ticksPerSecond } from '../../../shared/units';
import { Sign } from '../../game/props/landmarks';
import type { World } from '../../game/world/world';
import { ticksToRead } from '../wording';
import { type Lesson, lessons } from './lessons';

/** How long a sign's words stay after it is passed, at the least. */
const lingerTicks = 2 * ticksPerSecond;
/** A sign beside a pickup waits this long for the pickup's lesson to be read. */
const undisturbedTicks = 3 * ticksPerSecond;

/** Chooses what the caption says. A lesson stays for as long as it takes to read, even on the run. */
export class Teacher {
  lesson: Lesson | undefined;
  /** A sign that was met while a pickup's lesson was up, and has its turn next. */
  private waiting: Lesson | undefined;
  private shownUntil = 0;
  private undisturbedUntil = 0;

  /** Call after every tick. */
  watch({ tick, events, level, roster }: World): void {
    if (tick >= this.shownUntil) this.lesson = undefined;
    for (const { type, source } of events) {
      const spec = type === 'pickup' ? level.objects.find(({ id }) => id === source) : undefined;
      if (spec?.type !== 'pickup') continue;
      this.teach(lessons[spec.grants], tick);
      this.undisturbedUntil = tick + undisturbedTicks;
    }
    const sign = roster.props.find((prop): prop is Sign => prop instanceof Sign && prop.beingRead);
    this.waiting = sign?.spec ?? this.waiting;
    if (!this.waiting || tick < this.undisturbedUntil) return;
    this.teach(this.waiting, tick);
    this.waiting = undefined;
  }

  private teach(lesson: Lesson, tick: number): void {
    if (lesson !== this.lesson) this.shownUntil = tick + ticksToRead(lesson.text);
    this.shownUntil = Math.max(this.shownUntil, tick + lingerTicks);
    this.lesson = lesson;
  }
}
