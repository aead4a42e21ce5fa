import { useEffect, useState } from 'preact/hooks';
import type { Level } from '#level/level';
import { checkRun } from './check-run';

interface Proof {
  /** The text of the replay. */
  readonly run: string;
  readonly ticks: number;
}

/** The run if it proves the level, null if it does not, or undefined while it is being played. */
export function useProof(level: Level | undefined, run: string | undefined): Proof | null | undefined {
  const [proof, setProof] = useState<Proof | null>();
  useEffect(() => {
    const checking = new AbortController();
    const { signal } = checking;
    setProof(undefined);
    void proofOf(level, run, signal).then((found) => signal.aborted || setProof(found));
    return () => checking.abort();
  }, [level, run]);
  return proof;
}

async function proofOf(
  level: Level | undefined,
  run: string | undefined,
  signal: AbortSignal,
): Promise<Proof | null> {
  const ticks = level && run && (await checkRun(level, run, signal));
  return run && ticks ? { run, ticks } : null;
}
