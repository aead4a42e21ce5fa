// Every kind of prop, under its type in Tiled.
export { cog, key, pickup } from './collectables';
export { crate } from './crate';
export { crusher } from './crusher';
export { door } from './door';
export { current, jammer, nullfield } from './fields';
export { flood } from './flood';
export { cracked, crumble } from './floors';
export { keeper } from './keeper';
export { checkpoint, exit, sign } from './landmarks';
export { laser } from './laser';
export { platform } from './platform';
export { relay } from './relay';
export { saw } from './saw';
export { scope } from './scope';
export { spring } from './spring';
export { surge } from './surge';
export { switchKind as switch } from './switch';
export { trigger } from './trigger';
