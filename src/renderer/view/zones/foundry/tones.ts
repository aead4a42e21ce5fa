// The colours of this zone's decorations: dimmer than anything that can be touched.
export const iron = [0x150e17, 0x261b27, 0x3a2b37, 0x534049, 0x735a58];
export const copper = [0x1c1118, 0x301b20, 0x412426, 0x54302b, 0x683e31];
export const lamplight = 0xff9048;
export const flame = { rim: 0xc8642e, heart: 0xf0b070 };
