import type { Level } from '#level/level';
import type { SolveProgress } from '#solver/solve';
import { catalogue, language, t } from '#words';
import type { Outcome, SolverMessage, SolverRequest } from './messages';

/** Runs the solver in a worker, so that the editor stays live and a search can be cancelled at once. */
export class Prover {
  /** There is some only while a search runs. */
  progress: Partial<SolveProgress> | undefined;
  /** What the last search came to. */
  outcome: Outcome | undefined;
  onChange: (() => void) | undefined;
  private worker: Worker | undefined;

  start(level: Level): void {
    const worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
    this.worker = worker;
    this.progress = {};
    this.outcome = undefined;
    worker.onmessage = ({ data }: MessageEvent<SolverMessage>) => this.receive(data);
    worker.onerror = () =>
      this.receive({
        outcome: { error: t('The solver could not run. Check your connection, and try again.') },
      });
    worker.postMessage({ level, language: language(), catalogue: catalogue() } satisfies SolverRequest);
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = this.progress = undefined;
  }

  private receive(message: SolverMessage): void {
    if ('progress' in message) this.progress = message.progress;
    else {
      this.outcome = message.outcome;
      this.stop();
    }
    this.onChange?.();
  }
}
