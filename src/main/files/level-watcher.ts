import { existsSync, unwatchFile, watchFile } from 'node:fs';
import { type FSWatcher, watch } from 'chokidar';
import { normalize } from 'pathe';

/** An editor may save in several steps. */
const settleMs = 100;
const pollMs = 200;

/** Reports the path of each file that changes in a folder, or among some chosen files elsewhere. */
export class LevelWatcher {
  private readonly folder: FSWatcher;
  private readonly polled = new Set<string>();

  constructor(
    folder: string,
    depth: number,
    private readonly onChange: (path: string) => void,
    onError: (error: unknown) => void,
  ) {
    const awaitWriteFinish = { stabilityThreshold: settleMs, pollInterval: settleMs / 4 };
    this.folder = watch(folder, { depth, ignoreInitial: true, awaitWriteFinish })
      .on('all', (_event, path) => onChange(normalize(path)))
      .on('error', onError);
  }

  /** Polls, because the system's watch on a lone file is lost when Tiled saves by replacing it. */
  add(path: string): void {
    if (this.polled.has(path) || !existsSync(path)) return;
    this.polled.add(path);
    watchFile(path, { interval: pollMs }, () => this.onChange(path));
  }

  close(): void {
    for (const path of this.polled) unwatchFile(path);
    void this.folder.close();
  }
}
