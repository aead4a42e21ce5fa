import * as v from 'valibot';
import type { PadIdentity } from './pad-identity';

export type Player = 0 | 1;

/** The keyboard and mouse together, player two's keys on a shared keyboard, or a pad by its `Gamepad.index`. */
export type Device = 'keyboard' | 'shared-keyboard' | number;

export interface PadInfo extends PadIdentity {
  readonly index: number;
  /** False for a pad that reports a raw layout. */
  readonly standard: boolean;
  /** The pad that this one only repeats, as when Steam Input shows one pad twice. */
  readonly copyOf: number | null;
}

/** The device in a seat: null while the seat is empty, and `unplugged` while its pad is away. */
export type Seat = Device | 'unplugged' | null;

/**
 * Who holds what. Player two holds exactly one device and player one all the others, so that a lone
 * player moves freely between keyboard and pads.
 */
export interface Seating {
  readonly pads: readonly PadInfo[];
  /** Player one's main device. It is the one that cannot be asking to join. */
  readonly first: Seat;
  readonly second: Seat;
}

export const emptySeating: Seating = { pads: [], first: null, second: null };

const index = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(255));
const device = v.union([v.literal('keyboard'), v.literal('shared-keyboard'), index]);

/** What the page, which alone can see the pads, tells the host. */
export const padMessageSchema = v.variant('type', [
  v.object({ type: v.literal('reset') }),
  v.object({
    type: v.literal('connected'),
    index,
    id: v.pipe(v.string(), v.maxLength(1024)),
    standard: v.boolean(),
  }),
  v.object({ type: v.literal('disconnected'), index }),
  // Whether a pad repeats another. A later verdict replaces an earlier one.
  v.object({ type: v.literal('verdict'), index, copyOf: v.nullable(index) }),
  // Player one has a new main device.
  v.object({ type: v.literal('switch'), device }),
  v.object({ type: v.literal('join'), device }),
  v.object({ type: v.literal('leave') }),
]);

export type PadMessage = v.InferOutput<typeof padMessageSchema>;

export function padAt({ pads }: Pick<Seating, 'pads'>, device: Seat): PadInfo | undefined {
  return pads.find((pad) => pad.index === device);
}

/** The player whom a device drives: nobody, if it is unknown or only repeats another. */
export function playerOf(seating: Seating, device: Device): Player | null {
  if (device === 'shared-keyboard') return device === seating.second ? 1 : null;
  if (device !== 'keyboard' && padAt(seating, device)?.copyOf !== null) return null;
  return device === seating.second ? 1 : 0;
}

export function isSeated({ first, second }: Seating, device: Device): boolean {
  return device === first || device === second;
}

/** The pad that a copy repeats. Any other device stands for itself. */
export function originalOf(seating: Seating, device: Device): Device {
  return padAt(seating, device)?.copyOf ?? device;
}
