const trialCount = 10;

/** The trials, from gentle to hard. Each is one screen with one insight, in `resources/levels/ID.tmx`. */
export const trialIds: readonly string[] = Array.from(
  { length: trialCount },
  (_, index) => `trial-${String(index + 1).padStart(2, '0')}`,
);
