/** Folds the whole part of a number into a hash. The result is a small integer, which makes a quick key for a Map. */
export function fold(hash: number, value: number): number {
  const mixed = Math.imul((hash + 0x2545f491) ^ Math.floor(value), 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) >> 1;
}

export function mix(...values: number[]): number {
  return values.reduce(fold, 0);
}

export function codeOf(name: string): number {
  let code = 0;
  for (let index = 0; index < name.length; index++) code = (code * 31 + name.charCodeAt(index)) | 0;
  return code;
}
