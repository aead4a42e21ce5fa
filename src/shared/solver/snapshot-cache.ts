import type { Echo } from '#game/hero/echoes';
import type { WorldSnapshot } from '#game/world/world';

const bytesPerGeneration = 12e6;
/** Estimates, from measuring the heap. Snapshots share what they hold of an entity that sleeps. */
const bytes = { world: 1500, awake: 550, any: 8, channel: 80 };

/** Holds the snapshots last used, in a fixed amount of memory. When the newer half is full, the older is dropped. */
export class SnapshotCache<Key> {
  private newer = new Map<Key, WorldSnapshot>();
  private older = new Map<Key, WorldSnapshot>();
  private newerBytes = 0;
  /** What an echo has banked is shared by many snapshots, and may be far larger than any, so it has its own count. */
  private newerEchoes = new Set<Echo>();
  private newerBankedBytes = 0;

  add(key: Key, snapshot: WorldSnapshot): void {
    if (Math.max(this.newerBytes, this.newerBankedBytes) > bytesPerGeneration) {
      this.older = this.newer;
      this.newer = new Map();
      this.newerEchoes = new Set();
      this.newerBytes = this.newerBankedBytes = 0;
    }
    this.newer.set(key, snapshot);
    this.newerBytes += bytesIn(snapshot);
    for (const echo of echoesIn(snapshot)) {
      if (!echo.bank || this.newerEchoes.has(echo)) continue;
      this.newerEchoes.add(echo);
      this.newerBankedBytes += echo.bank.things.length * bytes.awake;
    }
  }

  get(key: Key): WorldSnapshot | undefined {
    const recent = this.newer.get(key);
    if (recent) return recent;
    const old = this.older.get(key);
    if (old) this.add(key, old);
    return old;
  }
}

/** The solver's one hero is the first entity. */
function echoesIn({ registry }: WorldSnapshot): readonly Echo[] {
  return (registry.entities[0]?.state as { echoes?: readonly Echo[] } | undefined)?.echoes ?? [];
}

function bytesIn({ registry, channels }: WorldSnapshot): number {
  let total = bytes.world + channels.length * bytes.channel;
  for (const { state } of registry.entities) total += state.awake ? bytes.awake : bytes.any;
  return total;
}
