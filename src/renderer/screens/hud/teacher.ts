import type { GameEvent } from '#game/events';
import { pickup } from '#game/props/collectables';
import type { World } from '#game/world/world';
import { wordsIn } from '#level/level-words';
import { ticksPerSecond } from '#shared/units';
import { language } from '#words';
import { ticksToRead } from '../wording';
import { fullStack, type Lesson, lessons, slotInUse } from './lessons';
import { type Page, pagesOf } from './pages';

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
  /** The lesson that is being shown, and which of its pages. */
  private whole: Lesson | undefined;
  private page = 0;
  private paging: { readonly lesson: Lesson; readonly language: string; readonly pages: Page[] } | undefined;
  /** One lesson for each sign, so that the one being shown is known again. */
  private readonly signs = new WeakMap<object, Lesson>();
  /** A sign that was met while an event's lesson was up, and has its turn next. */
  private waiting: Lesson | undefined;
  private shownUntil = 0;
  private undisturbedUntil = 0;

  /** What the caption says: a lesson, or one page of a long one. */
  get lesson(): Page | undefined {
    const { pages } = this;
    return pages[this.page] ?? pages.at(-1);
  }

  private get pages(): readonly Page[] {
    const { whole, paging } = this;
    if (!whole) return [];
    if (paging?.lesson === whole && paging.language === language()) return paging.pages;
    this.paging = { lesson: whole, language: language(), pages: pagesOf(whole) };
    return this.paging.pages;
  }

  /** Call after every tick. */
  watch(world: World): void {
    const { tick, events, registry } = world;
    if (tick >= this.shownUntil) this.turnTo(this.page + 1, tick);
    for (const event of events) {
      const lesson = lessonFrom(event, world);
      if (!lesson) continue;
      this.teach(lesson, tick);
      this.undisturbedUntil = tick + undisturbedTicks;
    }
    const sign = registry.props.find(({ caption }) => caption)?.caption;
    if (sign) {
      this.waiting = this.signs.get(sign) ?? { text: wordsIn(world.level, sign.text) };
      this.signs.set(sign, this.waiting);
    }
    if (!this.waiting || tick < this.undisturbedUntil) return;
    this.teach(this.waiting, tick);
    this.waiting = undefined;
  }

  private teach(lesson: Lesson, tick: number): void {
    if (lesson !== this.whole) {
      this.whole = lesson;
      this.turnTo(0, tick);
    }
    // A sign of one page stays while it is near. A longer one runs to its end, and starts again.
    if (this.pages.length === 1) this.shownUntil = Math.max(this.shownUntil, tick + lingerTicks);
  }

  private turnTo(page: number, tick: number): void {
    const shown = this.pages[page];
    this.page = page;
    if (shown) this.shownUntil = tick + ticksToRead(shown.text);
    else this.whole = undefined;
  }
}
