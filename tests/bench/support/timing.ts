/** Processor time, which other programs disturb less than they do the clock. */
export function milliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function median(values: number[]): number {
  return values.toSorted((first, second) => first - second)[values.length >> 1] as number;
}
