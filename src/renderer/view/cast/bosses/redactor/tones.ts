import type { Tones } from '../../materials';

/** Warm, since blue is kept for echoes. It is darker than anything in the Archive. */
export const ink: Tones = [0x0d0812, 0x221a2b, 0x584a66];
export const paper: Tones = [0xc4ae92, 0xfaf0dc, 0xffffff];
export const mahogany: Tones = [0x45121c, 0x8a2a2a, 0xcf6448];
