/** The 32-bit FNV-1a hash of a text, in hex. It is part of stored names, so it must never change. */
export function fnv(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16);
}
