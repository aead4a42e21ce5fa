import { type Message, msg } from '#words';

/** Six colours, dark to light. */
export type Ramp = readonly [number, number, number, number, number, number];

interface ZoneDefinition {
  readonly name: Message;
  /** Colours its menus, its levels' small maps and its floors in the picture of the tower. */
  readonly ramp: Ramp;
  /** What those floors hold. */
  readonly rooms: 'machines' | 'water';
}

/** The zones from the top of the tower down. The view and the audio each have a table that must cover them all. */
export const zoneDefinitions = {
  foundry: {
    name: msg('The Foundry'),
    ramp: [0x140d14, 0x2b1a22, 0x4d2a2b, 0x80432f, 0xc9702f, 0xffc15e],
    rooms: 'machines',
  },
  cistern: {
    name: msg('The Cistern'),
    ramp: [0x07131a, 0x0f2730, 0x18454a, 0x2c7566, 0x6bb58a, 0xd3f2c2],
    rooms: 'water',
  },
  archive: {
    name: msg('The Archive'),
    ramp: [0x19130e, 0x33271a, 0x5a452b, 0x8a6c3e, 0xb4924f, 0xfff3d0],
    rooms: 'machines',
  },
  overflow: {
    name: msg('The Overflow'),
    ramp: [0x0c0a1c, 0x1d1740, 0x3a2a6e, 0x6c449e, 0xb86ccf, 0xffd6f5],
    rooms: 'machines',
  },
} satisfies Record<string, ZoneDefinition>;

export type Zone = keyof typeof zoneDefinitions;

export const zones = Object.keys(zoneDefinitions) as [Zone, ...Zone[]];

export function rampOf(zone: Zone): Ramp {
  return zoneDefinitions[zone].ramp;
}
