const longestStem = 40;

/** A name that every file system allows, made from a level's title, that is not yet taken. */
export function freeMapFileName(title: string, isTaken: (name: string) => boolean = () => false): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['level'];
  const short = [...words.join('-')].slice(0, longestStem).join('');
  // Windows keeps these names for devices, whatever their ending.
  const stem = /^(con|prn|aux|nul|(com|lpt)\p{N})$/u.test(short) ? `${short}-level` : short;
  let name = `${stem}.tmx`;
  for (let number = 2; isTaken(name); number++) name = `${stem}-${number}.tmx`;
  return name;
}
