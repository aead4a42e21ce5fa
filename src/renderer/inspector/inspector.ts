import type { Entity } from '#game/entity';
import type { Run } from '#game/timeline/run';
import type { InputEvent } from '#input/input-event';
import { t } from '#words';
import type { InspectorContext } from './context';
import type { InspectorUi } from './panels/inspector-ui';
import { subjectOf, subjectsInView } from './subjects';
import { TimeControls } from './time/time-controls';

const firstHero = -1;

/** Tracks whether the inspector is open and which entity it shows. Its UI is loaded on first use. */
export class Inspector {
  readonly timeControls: TimeControls;
  /** The id of the entity being inspected. */
  subject = firstHero;
  private wanted = false;
  private run: Run | undefined;
  private ui: InspectorUi | undefined;
  private UiClass: typeof InspectorUi | undefined;
  private lastPress: InputEvent | undefined;
  private repeats = 0;

  constructor(private readonly context: InspectorContext) {
    this.timeControls = new TimeControls(context);
  }

  /** It stays open from one level to the next. */
  get isOpen(): boolean {
    return this.wanted && this.run !== undefined;
  }

  /** While time is stopped or a replay is playing, the menu buttons control the inspector. */
  get hasTheControls(): boolean {
    const { screens } = this.context;
    return screens.hasTag('held') || (screens.hasTag('running') && this.run?.replay !== undefined);
  }

  attach(run: Run): void {
    this.run = run;
    this.subject = firstHero;
    this.timeControls.attach(run);
    if (run.replay) this.open();
  }

  detach(): void {
    if (this.run?.replay) this.wanted = false;
    this.run = undefined;
    this.timeControls.attach(undefined);
    this.closeUi();
  }

  toggle(): void {
    if (!this.run) return;
    if (this.wanted) this.close();
    else this.open();
    this.context.screens.send('inspect');
    this.context.onChange();
  }

  steer(press: InputEvent & { type: 'menu' }): void {
    const { timeControls, context } = this;
    // A key repeat arrives as the same event object, so identity tells a repeat from a new press.
    this.repeats = press === this.lastPress ? this.repeats + 1 : 0;
    this.lastPress = press;
    const responses = {
      left: () => timeControls.stepBy(-1, this.repeats),
      right: () => timeControls.stepBy(1, this.repeats),
      up: () => timeControls.changeSpeed(1),
      down: () => timeControls.changeSpeed(-1),
      previousTab: () => this.pickNext(-1),
      nextTab: () => this.pickNext(1),
      confirm: () => timeControls.togglePause(),
      back: () => (this.run?.replay ? context.screens.send('travel', 'Title') : timeControls.togglePause()),
    };
    responses[press.action]();
  }

  pickNext(step: 1 | -1): void {
    if (!this.run) return;
    const subjects = subjectsInView(this.run.world, this.context.view);
    const index = subjects.findIndex(({ id }) => id === this.subject);
    this.subject = (subjects.at(index < 0 ? 0 : (index + step) % subjects.length) as Entity).id;
  }

  /** Call once a frame, after the world is drawn. */
  draw(now: number): void {
    const { run, UiClass } = this;
    if (!run || !this.wanted || !UiClass) return;
    this.ui ??= new UiClass(this.context, this, run);
    this.ui.draw(now);
  }

  private open(): void {
    this.wanted = true;
    if (!(this.run && subjectOf(this.run.world, this.subject))) this.subject = firstHero;
    import('./panels/inspector-ui').then(
      ({ InspectorUi }) => {
        this.UiClass = InspectorUi;
      },
      () => {
        if (this.wanted) this.toggle();
        this.context.tell(t('The inspector could not be downloaded. Reload the page to try again.'));
      },
    );
  }

  private close(): void {
    this.wanted = false;
    if (!this.run?.replay) this.timeControls.reset();
    this.closeUi();
  }

  private closeUi(): void {
    this.ui?.close();
    this.ui = undefined;
  }
}
