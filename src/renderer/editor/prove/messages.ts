import type { Level } from '#level/level';
import type { WayAlone } from '#solver/alone';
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

/** For a map for two, it is a way that needs no partner, if one was found. */
export type Outcome = Solution | { readonly alone: WayAlone | undefined } | { readonly error: string };
