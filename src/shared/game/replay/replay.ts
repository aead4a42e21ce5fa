import type { SavePoint } from '#level/save-point';
import type { Command } from '#shared/command';

/** Ticks in a row with the same commands: player one's, then player two's if they are in the game. */
export interface Span {
  ticks: number;
  readonly commands: readonly Command[];
}

export interface Replay {
  /** A level's id, or a path from the replay's folder. */
  readonly level: string;
  /** Where the run began, if that was a checkpoint of a saved game. */
  readonly savePoint?: SavePoint | undefined;
  /** The hash that the run ended on, if it was recorded. */
  readonly hash?: string | undefined;
  /** True if the file has a format 1 hash. That covered the game's internals, so nothing can be compared with it. */
  readonly hasOldHash?: true | undefined;
  readonly spans: readonly Span[];
}

/** Adds one tick to a recording. The commands are copied, so the caller may reuse them. */
export function record(spans: Span[], commands: readonly Command[]): void {
  const last = spans.at(-1);
  const unchanged =
    last?.commands.length === commands.length &&
    last.commands.every(
      ({ held, aim }, player) => held === commands[player]?.held && aim === commands[player].aim,
    );
  if (last && unchanged) last.ticks++;
  else spans.push({ ticks: 1, commands: commands.map(({ held, aim }) => ({ held, aim })) });
}

/** The commands for each tick in turn. */
export function* ticksOf(spans: readonly Span[]): Generator<readonly Command[], void> {
  for (const { ticks, commands } of spans) for (let tick = 0; tick < ticks; tick++) yield commands;
}
