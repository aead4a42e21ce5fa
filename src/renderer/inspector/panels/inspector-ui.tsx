import './inspector-ui.css';
import { Fragment, type JSX, render } from 'preact';
import type { Hero } from '#game/hero/hero';
import type { Body } from '#game/physics/body';
import type { Run } from '#game/timeline/run';
import { language } from '#words';
import type { InspectorContext } from '../context';
import type { Inspector } from '../inspector';
import { subjectOf } from '../subjects';
import { type LogEntry, TransitionLog } from '../time/transition-log';
import { Charts } from './charts';
import { FramePanel, FrameTimes } from './frame-panel';
import { HitboxOverlay } from './hitbox-overlay';
import { InputPanel } from './input-panel';
import { LogPanel } from './log-panel';
import { StackPanel } from './stack-panel';
import { StateLabels } from './state-labels';
import { TimeBar } from './time-bar';

/** Values that change every tick are redrawn at most this often, because nobody can read them faster. */
const refreshMilliseconds = 100;

/** The inspector's panels. The game's picture shrinks into a corner, so that none of it is covered. */
export class InspectorUi {
  private readonly root = document.createElement('div');
  private readonly log: TransitionLog;
  private readonly frames = new FrameTimes();
  /** Kept after it leaves the world, so that its last transitions can still be read. */
  private subject: Body;
  private panels: JSX.Element | undefined;
  private shown = { at: 0, entry: undefined as LogEntry | undefined, held: 0 };
  private lastTick = -1;

  constructor(
    private readonly context: InspectorContext,
    private readonly inspector: Inspector,
    private readonly run: Run,
  ) {
    const { world, timeline } = run;
    const boxes = new HitboxOverlay(world);
    this.log = new TransitionLog(timeline);
    this.subject = world.party.leader;
    world.onStrike = (...box) => boxes.recordStrike(...box);
    context.view.overlay = (painter, interpolation) => boxes.paint(painter, interpolation, inspector.subject);
    this.root.id = 'inspector';
    context.dock(this.root);
  }

  draw(now: number): void {
    const { context, inspector, run, frames } = this;
    const { world } = run;
    const picked = subjectOf(world, inspector.subject);
    this.subject = picked ?? this.subject;
    const { subject } = this;
    const present = picked === subject;
    const entries = inspector.timeControls.isSeeking ? [] : this.log.read(subject.id);
    const hero =
      [...world.heroes, ...world.registry.called].find((each) => each === subject) ??
      (world.heroes[0] as Hero);
    frames.record(now);
    const { shown } = this;
    const isRunning = context.screens.hasTag('running') && world.tick !== this.lastTick;
    const hasChanged = entries.at(-1) !== shown.entry || hero.input.held !== shown.held;
    this.lastTick = world.tick;
    if (!this.panels || !isRunning || hasChanged || now - shown.at >= refreshMilliseconds) {
      this.shown = { at: now, entry: entries.at(-1), held: hero.input.held };
      this.panels = this.panelsFor(present, entries, hero);
    }
    render(
      [
        <StateLabels
          key="tags"
          view={context.view}
          screens={context.screens}
          inspector={inspector}
          world={world}
        />,
        this.panels,
      ],
      this.root,
    );
  }

  private panelsFor(present: boolean, entries: readonly LogEntry[], hero: Hero): JSX.Element {
    const { context, inspector, run, frames, subject } = this;
    return (
      // The panels remember what they drew, so another language starts them afresh.
      <Fragment key={language()}>
        <Charts inspector={inspector} subject={subject} present={present} entries={entries} />
        <TimeBar context={context} timeControls={inspector.timeControls} run={run} entries={entries} />
        <div class="panels" data-takes-clicks>
          <StackPanel subject={subject} present={present} />
          <LogPanel entries={entries} onPick={(tick) => inspector.timeControls.seek(tick)} />
          <div>
            <InputPanel input={hero.input} />
            <FramePanel times={frames.shown} />
          </div>
        </div>
      </Fragment>
    );
  }

  close(): void {
    const { context, run } = this;
    render(null, this.root);
    run.world.onStrike = context.view.overlay = undefined;
    context.dock(undefined);
  }
}
