import type { Point } from '#level/level';
import { canRun, commands } from './commands';
import type { Session } from './session';

/** By their place on the keyboard, as in play. */
const panKeys: Readonly<Record<string, Point>> = {
  KeyA: { x: -1, y: 0 },
  KeyD: { x: 1, y: 0 },
  KeyW: { x: 0, y: -1 },
  KeyS: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A letter goes by its label, or by its place where the labels are of another alphabet. Command counts as Ctrl. */
function chordOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  const byPlace = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const name = key.length > 1 ? key : /[ -~]/.test(key) ? key.toUpperCase() : (byPlace ?? key);
  // Some layouts need Shift for their digits.
  const hasShift = shiftKey && !/^\d$/.test(name);
  // Not translated: a chord is what commands are looked up by.
  return [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', hasShift && 'Shift', name]
    .filter(Boolean)
    .join('+');
}

/** Turns keys into commands. It hears them before the game does, and keeps them from it. */
export class Keys {
  private readonly held = new Set<string>();

  constructor(
    private readonly session: Session,
    signal: AbortSignal,
  ) {
    document.addEventListener('keydown', (event) => this.keyDown(event), { signal });
    document.addEventListener('keyup', (event) => this.keyUp(event), { signal });
    addEventListener('blur', () => this.held.clear(), { signal });
  }

  get holdsSpace(): boolean {
    return this.held.has('Space');
  }

  /** Which way the held keys ask the picture to go. */
  get pan(): Point {
    const ways = [...this.held].flatMap((code) => panKeys[code] ?? []);
    const total = (axis: keyof Point): number => Math.sign(ways.reduce((sum, way) => sum + way[axis], 0));
    return { x: total('x'), y: total('y') };
  }

  private keyDown(event: KeyboardEvent): void {
    const { session } = this;
    if (!session.context.isOnTop() || session.modes.hasTag('modal')) return;
    const chord = chordOf(event);
    // That is the host's, for full screen.
    if (chord === 'Alt+Enter') return;
    event.stopPropagation();
    const target = event.target as HTMLElement;
    if (target.matches('input, textarea')) {
      if (chord !== 'Ctrl+S') return;
      // A field hands over its text when it loses the focus.
      target.blur();
    }
    if (target.matches('button') && (chord === 'Enter' || chord === ' ')) return;
    this.followModifiers(event);
    const matching = commands.filter(({ keys }) => keys.includes(chord));
    const command = matching.find((each) => canRun(each, session));
    const isHeld = (event.code === 'Space' || event.code in panKeys) && !/Ctrl|Alt/.test(chord);
    if (command) {
      if (command.repeats || !event.repeat) command.run(session);
    } else if (isHeld) this.held.add(event.code);
    else if (chord === 'Escape' && !event.repeat) session.modes.send('cancel');
    if (matching.length > 0 || isHeld) event.preventDefault();
  }

  private keyUp(event: KeyboardEvent): void {
    this.held.delete(event.code);
    // macOS sends no keyup for what was let go while Command was down.
    if (event.key === 'Meta') this.held.clear();
    this.followModifiers(event);
  }

  private followModifiers({ shiftKey, ctrlKey, metaKey }: KeyboardEvent): void {
    const { workspace } = this.session;
    workspace.pointer = { ...workspace.pointer, shift: shiftKey, fine: ctrlKey || metaKey };
  }
}
