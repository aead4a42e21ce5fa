export { type PadMessage, type Player, padMessageSchema, type Seating as Roster } from './seating';
