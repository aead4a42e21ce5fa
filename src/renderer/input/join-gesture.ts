/** Start on a pad that may be a friend's: a request to join, or player one pausing. */
import { type Device, originalOf, type Seating } from '#controls/seating';
import { Chart, type Condition, condition, go, Machine, not, otherwise, reenter } from '#state';
import type { JoinBy } from './main-device';
import type { Source } from './source';

export const holdToJoinMs = 500;

/** What the gesture asks of the rest of the input, and what it can do. */
export interface JoinContext {
  seating(): Seating;
  now(): number;
  source(device: Device): Source | undefined;
  /** Whether it is known yet if the device's last press was its own, or a copy of another pad's. */
  isJudged(device: Device): boolean;
  isHeard(device: Device): boolean;
  joinBy(device: Device): JoinBy | undefined;
  join(device: Device): void;
  pause(): void;
}

interface Press {
  readonly device: Device;
  readonly at: number;
  /** Whether the pad was taken for the copy of one that the game was listening to. */
  readonly onCopy: boolean;
}

interface Gesture {
  readonly context: JoinContext;
  press: Press;
}

type GestureState = 'Idle' | 'Waiting' | 'Deciding' | 'Holding';

interface Events {
  start: Press;
  cancel: undefined;
}

/** If the pad turns out to be a copy, the press was made on its original. */
const deviceOf = ({ context, press }: Gesture): Device => originalOf(context.seating(), press.device);

const plugged = condition<Gesture>('plugged in', ({ context, press }) => !!context.source(press.device));
const judged = condition<Gesture>('judged', ({ context, press }) => context.isJudged(press.device));
/** Its original reports the same press, and is answered for it. */
const stillCopy = condition<Gesture>(
  'still a copy',
  (gesture) => gesture.press.onCopy && deviceOf(gesture) !== gesture.press.device,
);
const joinsBy = (way: JoinBy): Condition<Gesture> =>
  condition(`joins by a ${way}`, (gesture) => gesture.context.joinBy(deviceOf(gesture)) === way);
const released = condition<Gesture>('released', ({ context, press }) => {
  const source = context.source(press.device);
  return !source?.controls.anyDown(source.bindings.pause);
});
const heldLong = condition<Gesture>('held', ({ context, press }) => context.now() - press.at >= holdToJoinMs);

const join = go('Idle', (gesture: Gesture) => gesture.context.join(deviceOf(gesture)));
const pause = go('Idle', ({ context }: Gesture) => context.pause());

export const joinGestureChart = new Chart<Gesture, GestureState, Events>({
  name: 'Join gesture',
  initial: 'Idle',
  on: {
    start: reenter('Waiting', (gesture: Gesture, press: Press) => {
      gesture.press = press;
    }),
    cancel: go('Idle'),
  },
  states: {
    Idle: {},
    Waiting: { when: [[judged, go('Deciding')]] },
    Deciding: {
      when: [
        [not(plugged), go('Idle')],
        [stillCopy, go('Idle')],
        [joinsBy('press'), join],
        [joinsBy('hold'), go('Holding')],
        [otherwise, pause],
      ],
    },
    Holding: {
      when: [
        [not(plugged), go('Idle')],
        [released, pause],
        [heldLong, join],
      ],
    },
  },
});

export class JoinGesture {
  private readonly machine: Machine<Gesture, GestureState, Events>;

  constructor(private readonly context: JoinContext) {
    this.machine = new Machine<Gesture, GestureState, Events>(joinGestureChart, {
      context,
      press: { device: 'keyboard', at: 0, onCopy: false },
    });
    this.machine.start();
  }

  start(device: Device): void {
    const { context } = this;
    const original = originalOf(context.seating(), device);
    const onCopy = original !== device && context.isHeard(original);
    this.machine.send('start', { device, at: context.now(), onCopy });
  }

  cancel(): void {
    this.machine.send('cancel');
  }

  /** Call it once a frame. */
  poll(): void {
    this.machine.settle();
  }
}
