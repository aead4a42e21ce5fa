// The colours of this zone's dressing: dimmer than anything that can be touched.
export const iron = [0x150e17, 0x261b27, 0x3a2b37, 0x534049, 0x735a58];
export const copper = [0x1c1118, 0x301b20, 0x462626, 0x5f352b, 0x7c4a32];
export const lamplight = 0xffa850;
export const flame = { rim: 0xffa040, heart: 0xffe9b0 };
