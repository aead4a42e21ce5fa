export {
  emptySeating as emptyRoster,
  type PadInfo as Pad,
  type PadMessage,
  type Player,
  padMessageSchema,
  type Seating as Roster,
} from './seating';
