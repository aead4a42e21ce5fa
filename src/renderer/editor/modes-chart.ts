import type { Level } from '#level/level';
import {
  both,
  Chart,
  type Condition,
  condition,
  go,
  type MachineOf,
  otherwise,
  pop,
  push,
  type State,
  stay,
} from '#state';
import { type Message, msg } from '#words';
import { contains, rectangleOf } from './geometry';
import type { Gesture } from './gestures/gesture';
import { mapSizing, pan } from './gestures/map';
import { movement, objectBox, path, placement, regionBox, sizing, wire } from './gestures/objects';
import { block, erasure, stroke } from './gestures/terrain';
import { type Handle, handleUnderPointer } from './handles';
import { objectAt } from './objects';
import { takesWire } from './wires';
import type { Workspace } from './workspace';

const tools = ['Select', 'Region', 'Brush', 'Rectangle', 'Fill', 'Erase', 'Wire', 'Place'] as const;
export type Tool = (typeof tools)[number];

export type Mode =
  | Tool
  | 'Tool'
  | 'Terrain'
  | 'Drag'
  | 'Painting'
  | 'PaintingBlock'
  | 'Erasing'
  | 'ErasingBlock'
  | 'Placing'
  | 'Moving'
  | 'Sizing'
  | 'SettingPath'
  | 'Wiring'
  | 'SelectingObjects'
  | 'SelectingRegion'
  | 'SizingMap'
  | 'Panning'
  | 'Proving'
  | 'Dialog'
  | 'Help'
  | 'Sharing'
  | 'Unsaved';

interface Events {
  tool: Tool;
  /** The left button, the right one, and the middle one or Space with the left. */
  press: undefined;
  erase: undefined;
  pan: undefined;
  move: undefined;
  release: undefined;
  cancel: undefined;
  prove: Level;
  help: undefined;
  share: undefined;
  /** The author wants to leave, and the level could not be saved. */
  unsaved: undefined;
}

interface Data {
  /** What the status line says. */
  readonly hint: Message | undefined;
  readonly cursor: 'default' | 'crosshair' | 'move' | 'grabbing' | 'progress';
  /** What is marked under the pointer, to show what a press would act on. */
  readonly marks: 'nothing' | 'cell' | 'object' | 'new object' | 'wire ends';
}

const tags = [
  /** Nothing is under way, so commands such as Undo may run. */
  'idle',
  'paints',
  /** The picture scrolls when the pointer leaves it. */
  'scrolls',
  'proving',
  /** The keys are a dialog's. */
  'modal',
] as const;

const onHandle = (sets: Handle['sets']): Condition<Workspace> =>
  condition(`on a ${sets} handle`, (workspace) => handleUnderPointer(workspace)?.sets === sets);
const chose = (tool: Tool) => condition(tool, (_: Workspace, chosen: Tool) => chosen === tool);
const withShift = condition<Workspace>('Shift', ({ pointer }) => pointer.shift);
const onObject = condition<Workspace>('on an object', ({ hovered }) => hovered !== undefined);
const onSameKind = condition<Workspace>('on one like it', ({ hovered, form }) => hovered?.type === form.type);
const onWireEnd = condition<Workspace>(
  'on what takes a wire',
  ({ draft, cursor }) => objectAt(draft, cursor, takesWire) !== undefined,
);
const inRegion = condition<Workspace>(
  'in the region',
  ({ selection: { region }, cursor }) => region !== undefined && contains(rectangleOf(region), cursor),
);
const searchOver = condition<Workspace>('search over', ({ prover }) => prover.progress === undefined);

/** Handles come before whatever the tool would do. */
const byHandle = [
  [onHandle('wire'), push('Wiring')],
  [onHandle('path'), push('SettingPath')],
  [onHandle('size'), push('Sizing')],
  [onHandle('map size'), push('SizingMap')],
] as const;

const deselect = ({ selection }: Workspace): void => selection.set([]);
const toggleHovered = ({ selection, hovered }: Workspace): void => hovered && selection.toggle(hovered);
const fill = ({ draft, cell, tile }: Workspace): void => void draft.apply({ kind: 'fill', from: cell, tile });
const clear = ({ draft, cell }: Workspace): void =>
  void draft.apply({ kind: 'fill', from: cell, tile: 'empty' });
const endDrag = (workspace: Workspace): void => {
  workspace.gesture = undefined;
  workspace.draft.end();
};
const finish = (workspace: Workspace): void => {
  workspace.gesture?.finish?.();
  endDrag(workspace);
};
const abandon = (workspace: Workspace): void => {
  workspace.draft.revert();
  // A region stays where it was dragged to, so it no longer holds what was selected.
  if (workspace.selection.region) deselect(workspace);
  endDrag(workspace);
};

type ModeState = State<Workspace, Mode, Events, Data, (typeof tags)[number]>;

function drag(begin: (workspace: Workspace) => Gesture, data: Partial<Data>, scrolls = true): ModeState {
  return {
    parent: 'Drag',
    data,
    tags: scrolls ? ['scrolls'] : [],
    enter: (workspace) => {
      workspace.gesture = begin(workspace);
      workspace.gesture.move?.();
    },
  };
}

/** A tool is at the bottom of the stack. A drag, a proof or a dialog is pushed over it, and pops back to it. */
export const modesChart = new Chart<Workspace, Mode, Events, Data, (typeof tags)[number]>({
  name: 'Editor',
  initial: 'Tool',
  maxDepth: 3,
  data: { hint: undefined, cursor: 'crosshair', marks: 'nothing' },
  tags,
  states: {
    Tool: {
      initial: 'Terrain',
      tags: ['idle'],
      on: {
        tool: tools.map((tool) => [chose(tool), go(tool)]),
        erase: push('Erasing'),
        pan: push('Panning'),
        prove: push('Proving', ({ prover }: Workspace, level: Level) => prover.start(level)),
        help: push('Help'),
        share: push('Sharing'),
        unsaved: push('Unsaved'),
        cancel: go('Select'),
      },
    },
    Select: {
      parent: 'Tool',
      data: {
        hint: msg('Click an object or drag a box. Shift adds to the selection.'),
        cursor: 'default',
        marks: 'object',
      },
      on: {
        press: [
          ...byHandle,
          [inRegion, push('Moving')],
          [both(onObject, withShift), stay(toggleHovered)],
          [onObject, push('Moving')],
          [otherwise, push('SelectingObjects')],
        ],
        cancel: stay(deselect),
      },
    },
    Region: {
      parent: 'Tool',
      data: {
        hint: msg('Drag a box round terrain and objects. Then drag, copy or delete it.'),
        marks: 'cell',
      },
      on: { press: [...byHandle, [inRegion, push('Moving')], [otherwise, push('SelectingRegion')]] },
    },
    Terrain: { parent: 'Tool', initial: 'Brush', tags: ['paints'], data: { marks: 'cell' }, enter: deselect },
    Brush: {
      parent: 'Terrain',
      data: { hint: msg('Drag to paint. Shift keeps a straight line. The right button erases.') },
      on: { press: [...byHandle, [otherwise, push('Painting')]] },
    },
    Rectangle: {
      parent: 'Terrain',
      data: { hint: msg('Drag to paint a rectangle. The right button erases one.') },
      on: { press: [...byHandle, [otherwise, push('PaintingBlock')]], erase: push('ErasingBlock') },
    },
    Fill: {
      parent: 'Terrain',
      data: { hint: msg('Click to fill an area. The right button empties one.') },
      on: { press: [...byHandle, [otherwise, stay(fill)]], erase: stay(clear) },
    },
    Erase: {
      parent: 'Tool',
      data: { hint: msg('Drag over terrain, or click an object, to erase it.'), marks: 'cell' },
      enter: deselect,
      on: { press: [...byHandle, [otherwise, push('Erasing')]] },
    },
    Wire: {
      parent: 'Tool',
      data: {
        hint: msg('Drag from a switch, trigger or enemy to a prop. The same drag cuts the wire.'),
        marks: 'wire ends',
      },
      enter: deselect,
      on: { press: [...byHandle, [onWireEnd, push('Wiring')]] },
    },
    Place: {
      parent: 'Tool',
      data: {
        hint: msg('Click to place. Drag to size an area. The right button erases.'),
        marks: 'new object',
      },
      on: { press: [...byHandle, [onSameKind, push('Moving')], [otherwise, push('Placing')]] },
    },

    Drag: {
      initial: 'Painting',
      enter: ({ draft }) => draft.begin(),
      on: { move: stay(({ gesture }) => gesture?.move?.()), release: pop(finish), cancel: pop(abandon) },
    },
    Painting: drag(stroke, {
      hint: msg('Shift keeps a straight line. Esc takes the stroke back.'),
      marks: 'cell',
    }),
    PaintingBlock: drag(block, { hint: msg('Let go to paint. Esc cancels.') }),
    Erasing: drag(erasure, { hint: msg('Esc puts it back.'), marks: 'cell' }),
    ErasingBlock: drag((workspace) => block(workspace, 'empty'), {
      hint: msg('Let go to erase. Esc cancels.'),
    }),
    Placing: drag(placement, { hint: msg('Let go to place it. Esc cancels.') }),
    Moving: drag(movement, { hint: msg('Ctrl moves by quarter tiles. Esc cancels.'), cursor: 'move' }),
    Sizing: drag(sizing, { hint: msg('Ctrl sizes by quarter tiles. Esc cancels.') }),
    SettingPath: drag(path, { hint: msg('Let go where its path should end. Esc cancels.') }),
    Wiring: drag(wire, { hint: msg('Let go on one of the marked objects. Esc cancels.') }),
    SelectingObjects: drag(objectBox, { cursor: 'default' }),
    SelectingRegion: drag(regionBox, {}),
    SizingMap: drag(mapSizing, {
      hint: msg('Let go where the map should end. Esc cancels.'),
      cursor: 'move',
    }),
    Panning: drag(pan, { cursor: 'grabbing' }, false),

    Proving: {
      tags: ['proving'],
      data: { hint: msg('The solver is looking for a way to the exit. Esc cancels.'), cursor: 'progress' },
      exit: ({ prover }) => prover.stop(),
      when: [[searchOver, pop()]],
      on: { cancel: pop(), press: push('Panning'), pan: push('Panning') },
    },

    Dialog: { initial: 'Help', tags: ['modal'], on: { cancel: pop() } },
    Help: { parent: 'Dialog' },
    Sharing: { parent: 'Dialog' },
    Unsaved: { parent: 'Dialog', on: { share: go('Sharing') } },
  },
});

export type Modes = MachineOf<typeof modesChart>;
