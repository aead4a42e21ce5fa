import { useEffect, useState } from 'preact/hooks';
import type { Level } from '#level/level';
import { checkRun } from './check-run';

interface Proof {
  /** The text of the replay. */
  readonly run: string;
  readonly ticks: number;
}

/** The first of `runs` that proves the level, null if none does, or undefined while they are being played. */
export function useProof(
  level: Level | undefined,
  runs: readonly (string | undefined)[],
): Proof | null | undefined {
  const [proof, setProof] = useState<Proof | null>();
  useEffect(() => {
    const checking = new AbortController();
    const { signal } = checking;
    setProof(undefined);
    void firstProof(level, runs, signal).then((found) => signal.aborted || setProof(found));
    return () => checking.abort();
  }, [level, ...runs]);
  return proof;
}

async function firstProof(
  level: Level | undefined,
  runs: readonly (string | undefined)[],
  signal: AbortSignal,
): Promise<Proof | null> {
  for (const run of runs) {
    const ticks = level && run && (await checkRun(level, run, signal));
    if (run && ticks) return { run, ticks };
  }
  return null;
}
