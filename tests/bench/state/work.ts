/** One lap of the benchmark: each event, and the state that it leads to. */
export const lap = [
  ['move', 'Ground/Walk'],
  ['run', 'Ground/Run'],
  ['fire', 'Fire'],
  ['done', 'Ground/Run'],
  ['jump', 'Air/Jump'],
  ['peak', 'Air/Fall'],
  ['fire', 'Fire'],
  ['done', 'Air/Fall'],
  ['land', 'Ground/Idle'],
  ['move', 'Ground/Walk'],
  ['halt', 'Ground/Idle'],
] as const;

export type EventName = (typeof lap)[number][0];

/**
 * States entered in a lap, and as many left. Where XState exits and re-enters around Fire, Pushdown
 * suspends and resumes, and is given hooks for those too, so that both call the same number.
 */
export const hooksPerLap = 15;
