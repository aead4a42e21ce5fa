import type { World } from '../world/world';

/** Sixteen hex digits that depend on everything in the world: two FNV-1a lanes over its snapshot. */
export function hashOf(world: World): string {
  const text = JSON.stringify(world.snapshot(), inKeyOrder);
  let first = 0x811c9dc5;
  let second = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    first = Math.imul(first ^ text.charCodeAt(index), 0x01000193);
    second = Math.imul(second ^ text.charCodeAt(text.length - 1 - index), 0x01000193);
  }
  return [first, second].map((lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
}

/** Compilers disagree on the order in which a class gets its fields, and the hash must not. */
function inKeyOrder(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1));
}
