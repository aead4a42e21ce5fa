import { GCProfiler, getHeapStatistics } from 'node:v8';

/** The bytes that `work` allocates on the heap, counting those that were collected while it ran. */
export function bytesAllocatedBy(work: () => void): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const after = getHeapStatistics().used_heap_size;
  let collected = 0;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    collected += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return Math.max(0, after - before + collected);
}
