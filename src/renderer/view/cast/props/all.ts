// The painter of every prop, under its type.

export { cog, key, pickup } from './collectables';
export { crate } from './crate';
export { crusher } from './crusher';
export { current } from './current';
export { door } from './door';
export { jammer, nullfield } from './fields';
export { cracked, crumble, platform } from './floors';
export { checkpoint, exit, sign, spring } from './landmarks';
export { laser } from './laser';
export { relay } from './relay';
export { scope } from './scope';
export { switchPainter as switch } from './switches';
