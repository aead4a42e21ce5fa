import type { GameEvent } from '#game/events';
import { pickup } from '#game/props/collectables';
import type { World } from '#game/world/world';
import { ticksPerSecond } from '#shared/units';
import { ticksToRead } from '../wording';
import { fullStack, type Lesson, lessons, slotInUse } from './lessons';
import { pagesOf } from './pages';

/** How long a sign's words stay after it is passed, at the least. */
const lingerTicks = 2 * ticksPerSecond;
/** A sign waits this long for an event's lesson to be read. */
const undisturbedTicks = 3 * ticksPerSecond;

function lessonFrom({ type, source }: GameEvent, { level, heroes, inventory }: World): Lesson | undefined {
  if (type === 'pickup') {
    const spec = level.objects.filter(pickup.owns).find(({ id }) => id === source);
    return spec && lessons[spec.grants];
  }
  const hero = type === 'echoRefused' ? heroes.find(({ id }) => id === source) : undefined;
  // Only a push that found every slot in use starts the count toward clearing the stack.
  if (!hero || hero.input.clearTicks === 0 || inventory.echoSlots === 0) return undefined;
  return hero.called.length > 0 ? slotInUse : fullStack;
}

/** Chooses what the caption says. A lesson stays for as long as it takes to read, even on the run. */
export class Teacher {
  /** What the caption says: a lesson, or one page of a long one. */
  lesson: Lesson | undefined;
  /** The whole lesson that is being shown, and its pages that are still to come. */
  private whole: Lesson | undefined;
  private pagesLeft: Lesson[] = [];
  /** A sign that was met while an event's lesson was up, and has its turn next. */
  private waiting: Lesson | undefined;
  private shownUntil = 0;
  private undisturbedUntil = 0;

  /** Call after every tick. */
  watch(world: World): void {
    const { tick, events, registry } = world;
    if (tick >= this.shownUntil) this.turnPage(tick);
    for (const event of events) {
      const lesson = lessonFrom(event, world);
      if (!lesson) continue;
      this.teach(lesson, tick);
      this.undisturbedUntil = tick + undisturbedTicks;
    }
    const sign = registry.props.find(({ caption }) => caption);
    this.waiting = sign?.caption ?? this.waiting;
    if (!this.waiting || tick < this.undisturbedUntil) return;
    this.teach(this.waiting, tick);
    this.waiting = undefined;
  }

  private teach(lesson: Lesson, tick: number): void {
    if (lesson !== this.whole) {
      this.whole = lesson;
      this.pagesLeft = pagesOf(lesson);
      this.turnPage(tick);
    }
    // A sign of one page stays while it is near. A longer one runs to its end, and starts again.
    if (this.lesson === lesson) this.shownUntil = Math.max(this.shownUntil, tick + lingerTicks);
  }

  private turnPage(tick: number): void {
    this.lesson = this.pagesLeft.shift();
    if (this.lesson) this.shownUntil = tick + ticksToRead(this.lesson.text);
    else this.whole = undefined;
  }
}
