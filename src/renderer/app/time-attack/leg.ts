import { Run } from '#game/timeline/run';
import type { Profile } from '#host/profile';
import type { Level } from '#level/level';
import { isPassed } from '#saves/campaign-progress';
import type { Category } from '#saves/category';
import { versionOf } from '#saves/level-version';
import type { ProgressChange } from '#saves/progress-change';
import { levelReached, type RunEvent } from '#saves/time-attack/changes';
import type { Course } from '#saves/time-attack/courses';
import { isCurrent, type Sheet, sheetOf } from '#saves/time-attack/sheet';
import { type Attempt, type CourseRecord, type Marks, type Split, sumOf } from '#saves/time-attack/stored';
import type { Destination } from '#screens/journey';
import type { TimedRun } from '#screens/time-attack/timed-run';
import { Machine } from '#state';
import { t } from '#words';
import { bestTimeChanges, categoryOf, medalChanges, type SaveGhost } from '../run-saver';
import { type LegMachine, type LegOwner, legChart } from './leg-chart';

interface LegParts {
  readonly profile: Pick<Profile, 'settings' | 'progress' | 'record'>;
  readonly saveGhost: SaveGhost;
  readonly tell: (text: string) => void;
}

/** One level of a time attack. It stands in for the `RunSaver`, and leaves the campaign's checkpoints and place alone. */
export class Leg implements LegOwner, TimedRun {
  readonly run: Run;
  sheet: Sheet;
  outcome: TimedRun['outcome'];
  private readonly machine: LegMachine = new Machine(legChart, this as LegOwner);
  private readonly holder = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
  /** The run as it stood when the level was opened. There is none if another tab has just ended it or moved it on. */
  private readonly attempt: Attempt | undefined;
  private category: Category;
  private saved: ReturnType<Leg['news']>;

  constructor(
    private readonly parts: LegParts,
    readonly course: Course,
    private readonly level: Level,
  ) {
    const { attempt } = this.record;
    this.attempt = attempt && levelReached(course.id, attempt.splits) === level.id ? attempt : undefined;
    const { foothold, category = 'plain', isPractice = false } = this.attempt ?? {};
    const isRebuilt = foothold && foothold.version !== versionOf(level);
    if (isRebuilt) parts.tell(t('This level has been rebuilt, so you start it afresh. The clock runs on.'));
    this.run = new Run(level, isRebuilt ? { ...foothold, savePoint: undefined } : (foothold ?? undefined));
    // Being resumed does not spoil a time attack, so from here only the inspector clears this.
    this.run.maySetRecord = !isPractice;
    this.category = category;
    this.saved = this.news();
    this.sheet = this.sheetFor(this.record, this.splits);
    if (this.attempt) this.report({ type: 'hold', holder: this.holder });
    this.machine.start();
  }

  get marks(): Marks {
    return { category: this.category, isPractice: !this.run.maySetRecord };
  }

  get ticks(): number {
    return sumOf(this.splits, 'ticks') + this.run.ticks;
  }

  get deaths(): number {
    return sumOf(this.splits, 'deaths') + this.run.deaths;
  }

  /** Where to go, once there is nothing more to do here. */
  get onward(): Destination | undefined {
    const { machine, sheet, course } = this;
    if (machine.hasTag('leadsOut')) return 'TimeAttack';
    const next = machine.hasTag('leadsOn') ? sheet.rows.find(({ own }) => !own) : undefined;
    return next && { id: next.level, course };
  }

  get finishesRun(): boolean {
    return this.machine.hasTag('finishesRun');
  }

  get isTakenOver(): boolean {
    return this.record.attempt?.holder !== this.holder;
  }

  get isAtExit(): boolean {
    return this.run.world.finished;
  }

  get isLast(): boolean {
    return this.course.levels.every(
      ({ id }) => id === this.level.id || this.splits.some(({ level }) => level === id),
    );
  }

  get hasNews(): boolean {
    return this.news().some((fact, index) => fact !== this.saved[index]);
  }

  beforeTick(): void {
    if (!this.machine.hasTag('timing')) return;
    if (this.category === 'plain' && categoryOf(this.parts.profile.settings.assists) === 'assisted') {
      this.category = 'assisted';
      this.sheet = this.sheetFor(this.record, this.splits);
    }
    this.machine.send('tick');
  }

  afterTick(): void {
    this.machine.step();
  }

  saveTally(): void {
    this.machine.send('stop');
  }

  saveTime(ahead: number): void {
    const { holder, marks, level, run } = this;
    const { savePoint } = run.world;
    const foothold = { version: versionOf(level), savePoint, ticks: run.ticks + ahead, deaths: run.deaths };
    const isGain = savePoint !== this.saved[0];
    this.saved = this.news();
    this.report({ type: 'tally', holder, marks, foothold }, isGain ? this.winnings() : []);
  }

  saveSplit(): void {
    const { holder, marks, level, course, run } = this;
    const { ticks, deaths } = run;
    const { bests } = this.record;
    const toBeat = this.sheet.rows.find((row) => row.level === level.id)?.bestSegment ?? 0;
    const isBest = !marks.isPractice && ticks < toBeat;
    const split = { level: level.id, version: versionOf(level), ticks, deaths, isBest };
    const splits = [...this.splits, split];
    this.report({ type: 'split', holder, marks, split }, this.winnings());
    // The run is still set against the best that it has just beaten.
    this.sheet = this.sheetFor({ ...this.record, bests }, splits);
    if (this.isLast)
      this.outcome = { isRecord: this.record.bests !== bests, isOlder: !isCurrent(splits, course) };
  }

  tellOfTakeover(): void {
    this.parts.tell(t('This run has been taken up in another tab.'));
  }

  private get record(): CourseRecord {
    return this.parts.profile.progress.timeAttack[this.course.id];
  }

  /** Those of the levels before this one. */
  private get splits(): Split[] {
    return this.attempt?.splits ?? [];
  }

  /** All that is saved as soon as it changes. */
  private news(): readonly [savePoint: object, deaths: number, category: Category, maySetRecord: boolean] {
    const { world, maySetRecord } = this.run;
    return [world.savePoint, world.deaths, this.category, maySetRecord];
  }

  private sheetFor(record: CourseRecord, splits: Split[]): Sheet {
    return sheetOf(record, this.course, { category: this.category, splits });
  }

  /** Cogs, a best time and a medal count as ever, but not in a level that is still ahead: saving any would open it. */
  private winnings(): ProgressChange[] {
    const { level, run, category } = this;
    const { profile, saveGhost } = this.parts;
    if (!isPassed(profile.progress, level.id)) return [];
    const cogs = [...run.world.savePoint.cogs];
    const isTimed = this.isAtExit && !this.attempt?.foothold;
    return [
      { type: 'cogs', level: level.id, version: versionOf(level), cogs },
      ...(isTimed
        ? [...bestTimeChanges(run, profile.progress, category, saveGhost), ...medalChanges(run, category)]
        : []),
    ];
  }

  private report(event: RunEvent, others: readonly ProgressChange[] = []): void {
    this.parts.profile.record({ type: 'run', course: this.course.id, event }, ...others);
  }
}
