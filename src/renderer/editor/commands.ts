/** All that a key or a button can ask for. The buttons' tips and the page of shortcuts are made from this. */
import type { Tile } from '#editing/edit';
import type { Point } from '#level/level';
import { tileSize } from '#shared/units';
import { type Message, msg, msgIn } from '#words';
import { middleOf, stepsBetween } from './geometry';
import type { Tool } from './modes-chart';
import type { Clipping } from './selection';
import type { Session } from './session';

export interface Command {
  readonly label: Message;
  /** Such as `Ctrl+Shift+Z`. The first is the one that is shown. */
  readonly keys: readonly string[];
  /** It changes nothing, so it also works during a drag or a proof. */
  readonly onlyLooks?: boolean;
  /** It runs again and again while its key is held. */
  readonly repeats?: boolean;
  isAvailable?(session: Session): boolean;
  run(session: Session): void;
}

/** It outlasts a session, so that a part of one level can be pasted into another. */
let clipboard: Clipping | undefined;

const hasSelection = ({ workspace }: Session): boolean => !workspace.selection.isEmpty;

function tool(name: Tool, label: Message, key: string): Command {
  return { label, keys: [key], run: ({ modes }) => modes.send('tool', name) };
}

function tile(name: Tile, label: Message, key: string): Command {
  return {
    label,
    keys: [key],
    run({ workspace, modes }) {
      workspace.tile = name;
      if (!modes.hasTag('paints')) modes.send('tool', 'Brush');
    },
  };
}

function nudge(direction: string, label: Message, { x, y }: Point): Command {
  return {
    label,
    keys: [`Arrow${direction}`, `Ctrl+Arrow${direction}`],
    repeats: true,
    isAvailable: hasSelection,
    run: ({ workspace: { selection, step } }) => selection.move({ x: x * step, y: y * step }),
  };
}

function zoom(label: Message, keys: readonly string[], steps: number): Command {
  return { label, keys, onlyLooks: true, run: ({ workspace }) => workspace.viewport.zoomBy(steps) };
}

/** A region is no part of the history, so it would be left around other terrain than it was given. */
function travel(step: 'undo' | 'redo'): Command['run'] {
  return ({ draft, workspace: { selection } }) => {
    if (selection.region) selection.set([]);
    draft[step]();
  };
}

function paste({ workspace, modes }: Session, clipping: Clipping, by: Point): void {
  modes.send('tool', clipping.terrain ? 'Region' : 'Select');
  workspace.selection.paste(clipping, by);
}

export const toolCommands = {
  Select: tool('Select', msgIn('tool', 'Select'), 'V'),
  Region: tool('Region', msgIn('tool', 'Region'), 'M'),
  Brush: tool('Brush', msgIn('tool', 'Brush'), 'B'),
  Rectangle: tool('Rectangle', msgIn('tool', 'Rectangle'), 'R'),
  Fill: tool('Fill', msgIn('tool', 'Fill'), 'F'),
  Erase: tool('Erase', msgIn('tool', 'Erase'), 'E'),
  Wire: tool('Wire', msgIn('tool', 'Wire'), 'C'),
} satisfies Partial<Record<Tool, Command>>;

export const tileCommands = {
  solid: tile('solid', msgIn('terrain', 'Rock'), '1'),
  oneWay: tile('oneWay', msgIn('terrain', 'Ledge'), '2'),
  spikes: tile('spikes', msgIn('terrain', 'Spikes'), '3'),
  water: tile('water', msgIn('terrain', 'Water'), '4'),
} satisfies Partial<Record<Tile, Command>>;

export const editCommands = {
  undo: {
    label: msg('Undo'),
    keys: ['Ctrl+Z'],
    repeats: true,
    isAvailable: ({ draft }) => draft.canUndo,
    run: travel('undo'),
  },
  redo: {
    label: msg('Redo'),
    keys: ['Ctrl+Y', 'Ctrl+Shift+Z'],
    repeats: true,
    isAvailable: ({ draft }) => draft.canRedo,
    run: travel('redo'),
  },
  cut: {
    label: msg('Cut'),
    keys: ['Ctrl+X'],
    isAvailable: hasSelection,
    run({ workspace: { selection } }) {
      clipboard = selection.copy();
      selection.delete();
    },
  },
  copy: {
    label: msg('Copy'),
    keys: ['Ctrl+C'],
    isAvailable: hasSelection,
    run({ workspace }) {
      clipboard = workspace.selection.copy();
    },
  },
  paste: {
    label: msg('Paste'),
    keys: ['Ctrl+V'],
    run(session) {
      const { pointer, cursor, viewport } = session.workspace;
      const to = pointer.isOver ? cursor : middleOf(viewport.visible);
      if (clipboard) paste(session, clipboard, stepsBetween(middleOf(clipboard.bounds), to, tileSize));
    },
  },
  duplicate: {
    label: msg('Duplicate'),
    keys: ['Ctrl+D'],
    isAvailable: hasSelection,
    run(session) {
      const clipping = session.workspace.selection.copy();
      if (clipping)
        paste(session, clipping, { x: Math.ceil(clipping.bounds.width / tileSize) * tileSize, y: 0 });
    },
  },
  delete: {
    label: msg('Delete'),
    keys: ['Delete', 'Backspace'],
    isAvailable: hasSelection,
    run: ({ workspace }) => workspace.selection.delete(),
  },
  selectAll: {
    label: msg('Select all objects'),
    keys: ['Ctrl+A'],
    run({ draft, workspace, modes }) {
      modes.send('tool', 'Select');
      workspace.selection.set(draft.map.objects.map(({ id }) => id));
    },
  },
} satisfies Record<string, Command>;

export const viewCommands = {
  zoomIn: zoom(msg('Zoom in'), ['+', '=', 'Shift++', 'Ctrl+=', 'Ctrl++'], 1),
  zoomOut: zoom(msg('Zoom out'), ['-', 'Ctrl+-'], -1),
  showWhole: {
    label: msg('Show the whole map'),
    keys: ['0', 'Ctrl+0'],
    onlyLooks: true,
    run: ({ workspace }) => workspace.viewport.showWhole(),
  },
  hideTrail: {
    label: msg('Hide the trail'),
    keys: ['H'],
    run({ picture, workspace }) {
      picture.trail = workspace.prover.outcome = undefined;
    },
  },
} satisfies Record<string, Command>;

export const levelCommands = {
  playHere: {
    label: msg('Play from the cursor'),
    keys: ['P'],
    run: (session) => session.play(session.workspace.pointer.isOver ? session.workspace.cursor : undefined),
  },
  play: { label: msg('Play from the spawn'), keys: ['Shift+P'], run: (session) => session.play() },
  prove: { label: msg('Prove it'), keys: ['Ctrl+Enter'], run: (session) => session.prove() },
  save: {
    label: msg('Save now'),
    keys: ['Ctrl+S'],
    onlyLooks: true,
    run: ({ saver }) => void saver.saveAgain(),
  },
  share: { label: msg('Share'), keys: ['Ctrl+E'], run: ({ modes }) => modes.send('share') },
  help: { label: msg('Shortcuts'), keys: ['F1', 'Shift+?'], run: ({ modes }) => modes.send('help') },
} satisfies Record<string, Command>;

export const commands: readonly Command[] = [
  ...[toolCommands, tileCommands, editCommands, viewCommands, levelCommands].flatMap(Object.values),
  nudge('Left', msg('Move left'), { x: -1, y: 0 }),
  nudge('Right', msg('Move right'), { x: 1, y: 0 }),
  nudge('Up', msg('Move up'), { x: 0, y: -1 }),
  nudge('Down', msg('Move down'), { x: 0, y: 1 }),
];

export function canRun(command: Command, session: Session): boolean {
  return (command.onlyLooks || session.modes.hasTag('idle')) && (command.isAvailable?.(session) ?? true);
}
