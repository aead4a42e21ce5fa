// The colours of this zone's decorations: dimmer than anything that can be touched.
export const stone = [0x0a1a21, 0x11282f, 0x1a383d, 0x264b4c, 0x38645e];
export const leaves = [0x0b2324, 0x12382f, 0x1c523a, 0x2d7046, 0x4a9456];
export const glow = [0x607040, 0x90905a, 0xf2ffd0] as const;
export const lamplight = 0xf0dc88;
