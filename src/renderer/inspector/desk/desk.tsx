import { Roles } from '#game/roles';
import './desk.css';
import { type JSX, render } from 'preact';
import type { Hero } from '#game/hero/hero';
import type { Body } from '#game/physics/body';
import type { Run } from '#game/timeline/run';
import type { InspectorContext } from '../context';
import type { Inspector } from '../inspector';
import { type Entry, Journal } from '../time/journal';
import { Boxes } from './boxes';
import { Charts } from './charts';
import { FramePanel, FrameTimes } from './frame-panel';
import { InputPanel } from './input-panel';
import { LogPanel } from './log-panel';
import { StackPanel } from './stack-panel';
import { Tags } from './tags';
import { TimeBar } from './time-bar';

/** Figures that change with every tick are written no oftener: nobody reads faster, and painting them costs. */
const figuresMilliseconds = 100;

/** The open inspector. The picture shrinks into a corner of it, so that nothing of the game is covered. */
export class Desk {
  private readonly root = document.createElement('div');
  private readonly journal: Journal;
  private readonly frames = new FrameTimes();
  /** Kept when it leaves the world, so that its last moments can be read. */
  private subject: Body;
  private panels: JSX.Element | undefined;
  private shown = { at: 0, entry: undefined as Entry | undefined, held: 0 };
  private lastTick = -1;

  constructor(
    private readonly context: InspectorContext,
    private readonly inspector: Inspector,
    private readonly run: Run,
  ) {
    const { world, timeline } = run;
    const boxes = new Boxes(world);
    this.journal = new Journal(timeline);
    this.subject = world.party.leader;
    world.onStrike = (...box) => boxes.noteStrike(...box);
    context.view.overlay = (painter, interpolation) => boxes.paint(painter, interpolation, inspector.subject);
    this.root.id = 'inspector';
    context.dock(this.root);
  }

  draw(now: number): void {
    const { context, inspector, run, frames } = this;
    const { world } = run;
    const picked = world.entity(inspector.subject);
    this.subject = Roles.of(picked ? [picked] : []).bodies[0] ?? this.subject;
    const { subject } = this;
    const present = picked === subject;
    const entries = inspector.transport.isLeaping ? [] : this.journal.read(subject.id);
    const hero = world.heroes.find((each) => each === subject) ?? (world.heroes[0] as Hero);
    frames.note(now);
    const { shown } = this;
    const isRunning = context.screens.hasTag('running') && world.tick !== this.lastTick;
    const hasNews = entries.at(-1) !== shown.entry || hero.input.held !== shown.held;
    this.lastTick = world.tick;
    if (!this.panels || !isRunning || hasNews || now - shown.at >= figuresMilliseconds) {
      this.shown = { at: now, entry: entries.at(-1), held: hero.input.held };
      this.panels = this.panelsFor(present, entries, hero);
    }
    render(
      [
        <Tags key="tags" view={context.view} screens={context.screens} inspector={inspector} world={world} />,
        this.panels,
      ],
      this.root,
    );
  }

  private panelsFor(present: boolean, entries: readonly Entry[], hero: Hero): JSX.Element {
    const { context, inspector, run, frames, subject } = this;
    return (
      <>
        <Charts inspector={inspector} subject={subject} present={present} entries={entries} />
        <TimeBar context={context} transport={inspector.transport} run={run} entries={entries} />
        <div class="panels" data-takes-clicks>
          <StackPanel subject={subject} present={present} />
          <LogPanel entries={entries} onPick={(tick) => inspector.transport.seek(tick)} />
          <div>
            <InputPanel input={hero.input} />
            <FramePanel times={frames.shown} />
          </div>
        </div>
      </>
    );
  }

  close(): void {
    const { context, run } = this;
    render(null, this.root);
    run.world.onStrike = context.view.overlay = undefined;
    context.dock(undefined);
  }
}
