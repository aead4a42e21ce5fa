import type { Solution, SolveProgress } from '#solver/solve';

/** What the worker posts, once it has been sent a level. */
export type SolverMessage = { readonly progress: SolveProgress } | { readonly outcome: Outcome };

export type Outcome = Solution | { readonly error: string };
