import * as v from 'valibot';
import { identifyPad, type PadIdentity } from './pad-identity';

export type Player = 0 | 1;

/** The keyboard and mouse together, or a pad by its `Gamepad.index`. */
export type Device = 'keyboard' | number;

export interface Pad extends PadIdentity {
  readonly index: number;
  /** False for a pad that reports a raw layout. */
  readonly standard: boolean;
  /** The pad that this one only repeats, as when Steam Input shows one pad twice. */
  readonly twinOf: number | null;
}

/**
 * Who holds what. Player two holds exactly one device and player one all the others, so that a lone
 * player moves freely between keyboard and pads.
 */
export interface Roster {
  readonly pads: readonly Pad[];
  /** Player two's device: null in a game for one, and `unplugged` while their pad is away. */
  readonly second: Device | 'unplugged' | null;
  /** Pads that went while someone was playing on them, at most one for each player. */
  readonly lost: readonly { readonly player: Player; readonly pad: Pad }[];
}

export const emptyRoster: Roster = { pads: [], second: null, lost: [] };

const index = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(255));

/** What the page, which alone can see the pads, tells the host. */
export const padMessageSchema = v.variant('type', [
  v.object({ type: v.literal('reset') }),
  v.object({
    type: v.literal('connected'),
    index,
    id: v.pipe(v.string(), v.maxLength(1024)),
    standard: v.boolean(),
  }),
  v.object({ type: v.literal('disconnected'), index, inHand: v.boolean() }),
  v.object({ type: v.literal('twin'), index, of: v.nullable(index) }),
  v.object({ type: v.literal('join'), device: v.union([v.literal('keyboard'), index]) }),
  v.object({ type: v.literal('leave') }),
]);

export type PadMessage = v.InferOutput<typeof padMessageSchema>;

export function padAt(roster: Roster, device: Roster['second']): Pad | undefined {
  return roster.pads.find((pad) => pad.index === device);
}

/** The player whom a device drives: nobody, if it is unknown or only repeats another. */
export function playerOf(roster: Roster, device: Device): Player | null {
  if (device !== 'keyboard' && padAt(roster, device)?.twinOf !== null) return null;
  return device === roster.second ? 1 : 0;
}

export function updateRoster(roster: Roster, message: PadMessage): Roster {
  switch (message.type) {
    case 'reset':
      return emptyRoster;
    case 'connected': {
      const { index, id, standard } = message;
      return connect(roster, { ...identifyPad(id, standard), index, standard, twinOf: null });
    }
    case 'disconnected':
      return disconnect(roster, message.index, message.inHand);
    case 'twin':
      return markTwin(roster, message.index, message.of);
    case 'join':
      return playerOf(roster, message.device) === null
        ? roster
        : { ...roster, second: message.device, lost: [] };
    case 'leave':
      return { ...roster, second: null, lost: roster.lost.filter(({ player }) => player === 0) };
  }
}

function connect(roster: Roster, pad: Pad): Roster {
  const lost = roster.lost.toSorted((a, b) => a.player - b.player);
  const sameModel = lost.filter((claim) => claim.pad.model === pad.model);
  // Pads of one model differ only in their index. A new model stands in for a pad whose battery died.
  const claim = sameModel.find((claim) => claim.pad.index === pad.index) ?? sameModel[0] ?? lost.at(-1);
  return {
    pads: [...roster.pads.filter(({ index }) => index !== pad.index), pad].sort((a, b) => a.index - b.index),
    second: claim?.player === 1 ? pad.index : roster.second,
    lost: lost.filter((other) => other !== claim),
  };
}

function disconnect(roster: Roster, index: number, inHand: boolean): Roster {
  const pad = padAt(roster, index);
  if (!pad) return roster;
  const player = playerOf(roster, index);
  const missed = player === 1 || (player === 0 && inHand);
  return {
    pads: roster.pads
      .filter((other) => other !== pad)
      .map((other) => (other.twinOf === index ? { ...other, twinOf: null } : other)),
    second: player === 1 ? 'unplugged' : roster.second,
    lost: missed ? [...roster.lost.filter((claim) => claim.player !== player), { player, pad }] : roster.lost,
  };
}

function markTwin(roster: Roster, index: number, of: number | null): Roster {
  if (of !== null && (of === index || playerOf(roster, of) === null)) return roster;
  return {
    ...roster,
    pads: roster.pads.map((pad) => (pad.index === index ? { ...pad, twinOf: of } : pad)),
    second: of !== null && roster.second === index ? of : roster.second,
  };
}
