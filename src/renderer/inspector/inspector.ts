import type { Entity } from '#game/entity';
import type { Run } from '#game/timeline/run';
import type { InputEvent } from '#input/input-event';
import type { InspectorContext } from './context';
import type { Desk } from './desk/desk';
import { subjectsInView } from './subjects';
import { Transport } from './time/transport';

const firstHero = -1;

/** Whether the inspector is open, and on whom. All that it draws is in a chunk that is fetched on first use. */
export class Inspector {
  readonly transport: Transport;
  /** The id of the entity being inspected. */
  subject = firstHero;
  private wanted = false;
  private run: Run | undefined;
  private desk: Desk | undefined;
  private DeskClass: typeof Desk | undefined;
  private lastPress: InputEvent | undefined;
  private repeats = 0;

  constructor(private readonly context: InspectorContext) {
    this.transport = new Transport(context);
  }

  /** It stays open from one level to the next. */
  get isOpen(): boolean {
    return this.wanted && this.run !== undefined;
  }

  /** While no hero is being played, the menu buttons work the inspector. */
  get hasTheControls(): boolean {
    const { screens } = this.context;
    return screens.hasTag('held') || (screens.hasTag('running') && this.run?.replay !== undefined);
  }

  attach(run: Run): void {
    this.run = run;
    this.subject = firstHero;
    this.transport.attach(run);
    if (run.replay) this.open();
  }

  detach(): void {
    if (this.run?.replay) this.wanted = false;
    this.run = undefined;
    this.transport.attach(undefined);
    this.clearDesk();
  }

  toggle(): void {
    if (!this.run) return;
    if (this.wanted) this.close();
    else this.open();
    this.context.screens.send('inspect');
    this.context.onChange();
  }

  steer(press: InputEvent & { type: 'menu' }): void {
    const { transport, context } = this;
    // A held direction comes again as the very same event.
    this.repeats = press === this.lastPress ? this.repeats + 1 : 0;
    this.lastPress = press;
    const responses = {
      left: () => transport.wind(-1, this.repeats),
      right: () => transport.wind(1, this.repeats),
      up: () => transport.changeSpeed(1),
      down: () => transport.changeSpeed(-1),
      previousTab: () => this.pickNext(-1),
      nextTab: () => this.pickNext(1),
      confirm: () => transport.playOrHold(),
      back: () => (this.run?.replay ? context.screens.send('travel', 'Title') : transport.playOrHold()),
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
    const { run, DeskClass } = this;
    if (!run || !this.wanted || !DeskClass) return;
    this.desk ??= new DeskClass(this.context, this, run);
    this.desk.draw(now);
  }

  private open(): void {
    this.wanted = true;
    if (!this.run?.world.entity(this.subject)) this.subject = firstHero;
    import('./desk/desk').then(
      ({ Desk }) => {
        this.DeskClass = Desk;
      },
      () => {
        if (this.wanted) this.toggle();
        this.context.tell('The inspector could not be downloaded. Reload the page to try again.');
      },
    );
  }

  private close(): void {
    this.wanted = false;
    if (!this.run?.replay) this.transport.reset();
    this.clearDesk();
  }

  private clearDesk(): void {
    this.desk?.close();
    this.desk = undefined;
  }
}
