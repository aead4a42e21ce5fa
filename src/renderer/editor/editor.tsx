import type { JSX } from 'preact';
import type { Draft } from '#editing/draft';
import type { LevelSaver } from '#host/level-saver';
import type { Zone } from '#level/zones';
import { pictureHeight, pictureWidth } from '#shared/units';
import type { EditorContext } from './context';
import { Keys } from './keys';
import { EditorScreen } from './panels/editor-screen';
import { Session } from './session';

/** In pixels of the picture a tick: by the keys, and at most when a drag leaves the picture. */
const panSpeed = 9;
/** While the author does nothing only water and wires move, so the picture is drawn this seldom. */
const restingTicks = 5;
/** Whatever the author does may change what is shown. */
const actions = ['keydown', 'keyup', 'pointerdown', 'pointerup', 'pointermove', 'click', 'wheel', 'focusout'];

/** The editor's screen, from when it opens until it is left. */
export class Editor {
  private readonly session: Session;
  private readonly keys: Keys;
  private readonly listeners = new AbortController();
  private zone: Zone | undefined;
  private ticks = 0;
  private drawnAt = 0;
  private isOutdated = true;

  constructor(
    draft: Draft,
    saver: LevelSaver,
    private readonly context: EditorContext,
  ) {
    const { signal } = this.listeners;
    this.session = new Session(draft, saver, context);
    this.keys = new Keys(this.session, signal);
    const outdate = (): void => {
      this.isOutdated = true;
    };
    for (const type of actions) addEventListener(type, outdate, { signal, capture: true, passive: true });
    saver.onChange(outdate);
    this.session.modes.observe(outdate);
    this.session.workspace.prover.onChange = outdate;
  }

  face(): JSX.Element {
    return <EditorScreen session={this.session} keys={this.keys} />;
  }

  tick(): void {
    const { session } = this;
    const wasProving = session.modes.holdsTag('proving');
    this.ticks++;
    this.scroll();
    session.modes.step();
    if (wasProving && !session.modes.holdsTag('proving')) session.showOutcome();
  }

  /** Call once a frame, unless a test run has the picture. */
  draw(): void {
    const { session, context } = this;
    const { zone } = session.draft.level;
    if (zone !== this.zone) context.showZone(zone);
    this.zone = zone;
    const hasBaked = session.picture.bake();
    if (!hasBaked && !this.isOutdated && this.ticks < this.drawnAt + restingTicks) return;
    this.drawnAt = this.ticks;
    context.view.drawWith((batch) => session.picture.paint(batch, this.ticks));
    if (!this.isOutdated || !context.isOnTop()) return;
    this.isOutdated = false;
    context.refresh();
  }

  /** Call when a test run has ended, and taken its music with it. */
  resume(): void {
    this.zone = undefined;
    this.isOutdated = true;
  }

  close(): void {
    this.listeners.abort();
    this.session.modes.stop();
  }

  private scroll(): void {
    const { workspace, modes } = this.session;
    const { pointer, viewport } = workspace;
    const beyond = (at: number, size: number): number =>
      modes.hasTag('scrolls')
        ? Math.max(-1, Math.min(at / 40, 0)) + Math.min(1, Math.max((at - size) / 40, 0))
        : 0;
    const x = this.keys.pan.x + beyond(pointer.x, pictureWidth);
    const y = this.keys.pan.y + beyond(pointer.y, pictureHeight);
    if (x === 0 && y === 0) return;
    viewport.pan(x * panSpeed, y * panSpeed);
    modes.send('move');
    this.isOutdated = true;
  }
}
