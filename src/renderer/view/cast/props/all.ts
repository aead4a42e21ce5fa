// The painter of every prop, under its type.

export { cog, key, pickup } from './collectables';
export { crate } from './crate';
export { crusher } from './crusher';
export { current } from './current';
export { door } from './door';
export { entrance } from './entrance';
export { jammer, nullfield } from './fields';
export { flood } from './flood';
export { cracked, crumble, platform } from './floors';
export { keeper } from './keeper';
export { checkpoint, exit, sign, spring } from './landmarks';
export { laser } from './laser';
export { relay } from './relay';
export { saw } from './saw';
export { scope } from './scope';
export { surge } from './surge';
export { switchPainter as switch } from './switches';
export { trigger } from './trigger';
export { trophy } from './trophy';
