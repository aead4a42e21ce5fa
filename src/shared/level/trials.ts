/** The trials. Each is one screen with one insight, in `resources/levels/ID.tmx`. */

export interface TrialSet {
  /** How many of the campaign's cogs must have been found for it to open. None is spent. */
  readonly cogs: number;
  readonly trials: readonly string[];
}

function set(cogs: number, numbers: readonly number[]): TrialSet {
  return { cogs, trials: numbers.map((number) => `trial-${String(number).padStart(2, '0')}`) };
}

/** Each set opens at about the time that the campaign has taught what it uses. Saves name the ids, so those never change. */
export const trialSets: readonly TrialSet[] = [
  set(2, [14, 11, 12, 13, 15]),
  set(7, [16, 17, 18, 19, 20]),
  set(14, [1, 3, 21, 22, 23]),
  set(22, [6, 25, 26, 24, 27]),
  set(28, [2, 4, 8, 9, 28]),
  set(34, [32, 29, 30, 33, 31]),
  set(40, [5, 7, 10, 34, 35]),
  set(48, [36, 39, 37, 38, 40]),
];

/** In order of play, which is not that of their numbers. */
export const trialIds: readonly string[] = trialSets.flatMap(({ trials }) => trials);

export function trialSetOf(level: string): TrialSet | undefined {
  return trialSets.find(({ trials }) => trials.includes(level));
}
