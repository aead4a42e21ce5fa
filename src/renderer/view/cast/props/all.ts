// The painter of every prop, under its type.

export { cog, key, pickup } from './collectables';
export { current } from './current';
export { door } from './door';
export { jammer, nullfield } from './fields';
export { cracked, crumble, platform } from './floors';
export { crusher, laser } from './hazards';
export { checkpoint, exit, sign, spring } from './landmarks';
export { switchPainter as switch } from './switches';
