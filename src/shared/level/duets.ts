const duetCount = 8;

/** The duets, from gentle to hard. Each is one screen for two players, in `resources/levels/ID.tmx`. */
export const duetIds: readonly string[] = Array.from(
  { length: duetCount },
  (_, index) => `duet-${String(index + 1).padStart(2, '0')}`,
);
