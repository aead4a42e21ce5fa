/** What a player does with their hands. Each one can be rebound. */
export const actions = [
  'left',
  'right',
  'up',
  'down',
  'run',
  'jump',
  'fire',
  'block',
  'dodge',
  'swap',
  'push',
  'pop',
  'call',
] as const;

export type Action = (typeof actions)[number];

/** What a player holds to look around, or to ask for a restart. They can be rebound too, but no command holds them. */
export const aids = ['survey', 'retry'] as const;

/** The assists that change the rules. */
const assists = ['wide-parry', 'invulnerable', 'strong-aim', 'safe-floor'] as const;

/**
 * What a player asks for outside the hero's moves: a return to the checkpoint, and the assists. They travel in the
 * command like any action, so a replay needs nothing else to repeat a run.
 */
export const requests = ['restart', ...assists] as const;

export type CommandInput = Action | (typeof requests)[number];

export const inputs: readonly CommandInput[] = [...actions, ...requests];

/** The bit that stands for each input in `Command.held`. */
export const bit = Object.fromEntries(inputs.map((input, index) => [input, 1 << index])) as Readonly<
  Record<CommandInput, number>
>;

/** All that one player tells the rules in one tick. */
export interface Command {
  /** The inputs that are down, as a sum of their `bit`s. */
  readonly held: number;
  /** Degrees anticlockwise from the right (90 is up), or null to aim by the held direction. */
  readonly aim: number | null;
}

export function command(...held: CommandInput[]): Command {
  return { held: held.reduce((bits, input) => bits | bit[input], 0), aim: null };
}

export const assistBits = command(...assists).held;
