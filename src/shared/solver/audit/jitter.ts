import { actions, bit, type Command } from '#shared/command';
import { ticksPerSecond } from '#shared/units';

/** The standard deviation of a press's error. */
export const jitterMilliseconds = 40;

const jitterTicks = (jitterMilliseconds / 1000) * ticksPerSecond;

/** Gives seeded errors of timing, in whole ticks, in a normal distribution. */
export function timingErrors(seed: number): () => number {
  let state = seed;
  return () => {
    // Twelve uniform numbers add up to a bell of variance 1, with arithmetic that every engine does alike.
    let sum = -6;
    for (let draw = 0; draw < 12; draw++) {
      state = (Math.imul(state, 1664525) + 1013904223) | 0;
      sum += (state >>> 8) / 2 ** 24;
    }
    return Math.round(sum * jitterTicks);
  };
}

/**
 * Moves each press and each release by an error of its own. A button's changes stay in order and at least a
 * tick apart, so no tap is lost. `heldBefore` is what was down on the tick before the first command.
 */
export function jitter(commands: readonly Command[], heldBefore: number, nextError: () => number): Command[] {
  const toggles = commands.map(() => 0);
  const aims = commands.map(({ aim }) => aim);
  for (const action of actions) {
    let last = -1;
    for (const [tick, { held, aim }] of commands.entries()) {
      if (!((held ^ (commands[tick - 1]?.held ?? heldBefore)) & bit[action])) continue;
      last = Math.max(last + 1, tick + nextError());
      if (last >= commands.length) break;
      toggles[last] = (toggles[last] as number) | bit[action];
      // A shot is early or late, but still aimed.
      if (action === 'fire') aims[last] = aim;
    }
  }
  let held = heldBefore;
  return toggles.map((toggle, tick) => {
    held ^= toggle;
    return { held, aim: aims[tick] ?? null };
  });
}
