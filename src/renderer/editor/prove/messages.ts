import type { Level } from '#level/level';
import type { Solution, SolveProgress } from '#solver/solve';
import type { Catalogue } from '#words';

/** What the worker is sent. It words its own outcome, so it needs the page's language too. */
export interface SolverRequest {
  readonly level: Level;
  readonly language: string;
  readonly catalogue: Catalogue;
}

/** What the worker posts, once it has been sent a level. */
export type SolverMessage = { readonly progress: SolveProgress } | { readonly outcome: Outcome };

export type Outcome = Solution | { readonly error: string };
