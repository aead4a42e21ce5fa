/** Runs all that is left of some work that yields between its passes. */
export function finish<Result>(passes: Generator<void, Result>): Result {
  for (;;) {
    const { done, value } = passes.next();
    if (done) return value;
  }
}
