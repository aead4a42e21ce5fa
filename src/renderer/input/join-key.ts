/**
 * Joining with the Enter key during play. A press takes a keyboard that player one is not on. Sharing theirs changes
 * their keys, so that takes a hold.
 */
import { both, Chart, condition, go, Machine, type MachineOf, not, reenter, stay } from '#state';
import { holdToJoinMs, type JoinContext } from './join-gesture';
import type { Source } from './source';

const joinKey = 'Enter';

interface JoinKeyContext extends Pick<JoinContext, 'seating' | 'now' | 'joinBy' | 'join'> {
  readonly keyboard: Source;
  isInPlay(): boolean;
  shareKeyboard(): void;
}

interface Key {
  readonly context: JoinKeyContext;
  pressedAt: number;
}

/** A player may have bound it to a move. */
function isFree({ isInPlay, keyboard }: JoinKeyContext): boolean {
  return isInPlay() && !Object.values(keyboard.bindings).flat().includes(joinKey);
}

const keyboardIsSpare = condition<Key>(
  'the keyboard is spare',
  ({ context }) => !!context.joinBy('keyboard'),
);
const seatIsEmpty = condition<Key>('the seat is empty', ({ context }) => context.seating().second === null);
const down = condition<Key>('down', ({ context }) => context.keyboard.controls.down.has(joinKey));
const free = condition<Key>('free to use', ({ context }) => isFree(context));
const heldLong = condition<Key>(
  'held',
  ({ context, pressedAt }) => context.now() - pressedAt >= holdToJoinMs,
);

export const joinKeyChart = new Chart<Key, 'Idle' | 'Holding', { press: undefined }>({
  name: 'Join key',
  initial: 'Idle',
  on: {
    press: [
      [keyboardIsSpare, stay(({ context }: Key) => context.join('keyboard'))],
      [
        seatIsEmpty,
        reenter('Holding', (key: Key) => {
          key.pressedAt = key.context.now();
        }),
      ],
    ],
  },
  states: {
    Idle: {},
    Holding: {
      when: [
        [not(both(down, free)), go('Idle')],
        [heldLong, go('Idle', ({ context }: Key) => context.shareKeyboard())],
      ],
    },
  },
});

export class JoinKey {
  private readonly machine: MachineOf<typeof joinKeyChart>;

  constructor(private readonly context: JoinKeyContext) {
    this.machine = new Machine(joinKeyChart, { context, pressedAt: 0 });
    this.machine.start();
  }

  /** Call it once a frame. */
  poll(): void {
    const { context, machine } = this;
    if (context.keyboard.controls.anyPressed([joinKey]) && isFree(context)) machine.send('press');
    machine.settle();
  }
}
