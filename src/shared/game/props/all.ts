// Every kind of prop, under its type in Tiled.
export { cog, key, pickup } from './collectables';
export { crusher } from './crusher';
export { door } from './door';
export { current, jammer, nullfield } from './fields';
export { cracked, crumble } from './floors';
export { checkpoint, exit, sign } from './landmarks';
export { laser } from './laser';
export { platform } from './platform';
export { spring } from './spring';
export { switchKind as switch } from './switch';
