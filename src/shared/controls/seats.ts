/** The one machine that decides who holds which device. The host runs it, on what the page reports. */
import { Chart, condition, go, Machine, stay } from '#state';
import { identifyPad } from './pad-identity';
import {
  type Device,
  isSeated,
  type PadInfo,
  type PadMessage,
  type Player,
  padAt,
  playerOf,
  type Seat,
  type Seating,
} from './seating';

type SeatsState = 'OnePlayer' | 'TwoPlayers' | 'Together' | 'Waiting';

type Events = { [Message in PadMessage as Message['type']]: Message };

/** An unplugged pad, and the seat that is kept for it. A copy has none, and must not come back to one. */
interface Absent {
  readonly pad: PadInfo;
  readonly player: Player | null;
}

interface Table {
  pads: readonly PadInfo[];
  first: Seat;
  second: Seat;
  absent: readonly Absent[];
}

const seatOf = ['first', 'second'] as const;

function emptyTable(): Table {
  return { pads: [], first: null, second: null, absent: [] };
}

/** Pads of one model differ only in their index, which a pad does not always get back. */
function recognise({ absent }: Table, { index, id, standard }: Events['connected']): Absent | undefined {
  const { model } = identifyPad(id, standard);
  const alike = absent.filter(({ pad }) => pad.model === model);
  return (
    alike.find(({ pad }) => pad.index === index) ??
    alike.find(({ player }) => player === 0) ??
    alike.find(({ player }) => player === 1)
  );
}

function connect(table: Table, message: Events['connected']): void {
  const { index, id, standard } = message;
  const known = recognise(table, message);
  const pad = { ...identifyPad(id, standard), index, standard, copyOf: null };
  table.pads = [...table.pads, pad].sort((a, b) => a.index - b.index);
  // A copy is remembered until something else has its index, since it may go again before any press.
  table.absent = table.absent.filter((other) =>
    other.player === null ? other === known || other.pad.index !== index : other !== known,
  );
  if (known && known.player !== null) table[seatOf[known.player]] = index;
}

function disconnect(table: Table, { index }: Events['disconnected']): void {
  for (const pad of table.pads) {
    const isCopy = pad.copyOf === index || (pad.index === index && pad.copyOf !== null);
    const isKnown = table.absent.some((other) => other.player === null && other.pad.index === pad.index);
    if (isCopy && !isKnown) table.absent = [...table.absent, { pad, player: null }];
  }
  const pad = padAt(table, index);
  for (const player of [0, 1] as const) {
    if (!pad || table[seatOf[player]] !== index) continue;
    table[seatOf[player]] = 'unplugged';
    // In front, since it outranks any memory of the same pad as a copy.
    table.absent = [{ pad, player }, ...table.absent];
  }
  table.pads = freeCopiesOf(table.pads, index).filter((other) => other.index !== index);
}

function freeCopiesOf(pads: readonly PadInfo[], index: number): PadInfo[] {
  return pads.map((pad) => (pad.copyOf === index ? { ...pad, copyOf: null } : pad));
}

function recordVerdict(table: Table, { index, copyOf }: Events['verdict']): void {
  const pads = copyOf === null ? table.pads : freeCopiesOf(table.pads, index);
  table.pads = pads.map((pad) => (pad.index === index ? { ...pad, copyOf } : pad));
}

function seat(table: Table, player: Player, device: Device | null): void {
  table[seatOf[player]] = device;
  table.absent = table.absent.filter((other) => other.player !== player);
}

function join(table: Table, { device }: Events['join']): void {
  if (table.first === device) seat(table, 0, null);
  seat(table, 1, device);
}

const unlisted = condition<Table, Events['connected']>(
  'not yet listed',
  (table, { index }) => !padAt(table, index),
);
const secondIsBack = condition<Table, Events['connected']>(
  "player two's pad",
  (table, message) => unlisted.test(table, message) && recognise(table, message)?.player === 1,
);
const secondIsGone = condition<Table, Events['disconnected']>(
  "player two's pad",
  ({ second }, { index }) => second === index,
);
/** A pad in a seat is never a copy, so no verdict can take a player's pad or move them to another. */
const movesNobody = condition<Table, Events['verdict']>(
  'moves nobody',
  (table, { index, copyOf }) =>
    copyOf === null || (copyOf !== index && !isSeated(table, index) && playerOf(table, copyOf) !== null),
);
const heldByFirst = condition<Table, Events['switch']>(
  'held by player one',
  (table, { device }) => playerOf(table, device) === 0,
);
const realDevice = condition<Table, Events['join']>(
  'a real device',
  (table, { device }) => device === 'shared-keyboard' || playerOf(table, device) !== null,
);

/** Only `join` gives player two a device and only `leave` takes it away. A seat waits for its own pad. */
export const seatsChart = new Chart<Table, SeatsState, Events>({
  name: 'Seats',
  initial: 'OnePlayer',
  on: {
    connected: [[unlisted, stay(connect)]],
    disconnected: stay(disconnect),
    verdict: [[movesNobody, stay(recordVerdict)]],
    switch: [[heldByFirst, stay((table: Table, { device }: Events['switch']) => seat(table, 0, device))]],
    join: [[realDevice, go('Together', join)]],
    reset: go('OnePlayer', (table: Table) => void Object.assign(table, emptyTable())),
  },
  states: {
    OnePlayer: {},
    TwoPlayers: {
      initial: 'Together',
      exit: (table) => seat(table, 1, null),
      on: { leave: go('OnePlayer') },
    },
    Together: { parent: 'TwoPlayers', on: { disconnected: [[secondIsGone, go('Waiting', disconnect)]] } },
    Waiting: { parent: 'TwoPlayers', on: { connected: [[secondIsBack, go('Together', connect)]] } },
  },
});

export class Seats {
  private readonly table = emptyTable();
  private readonly machine = new Machine(seatsChart, this.table);

  constructor() {
    this.machine.start();
  }

  /** Returns who holds what after the message. */
  handle(message: PadMessage): Seating {
    this.machine.send(message.type, message);
    const { pads, first, second } = this.table;
    return { pads, first, second };
  }
}
