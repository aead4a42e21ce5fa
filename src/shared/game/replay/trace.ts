import type { World } from '../world/world';

interface PlayerTrace {
  readonly stack: readonly string[];
  readonly gear: string;
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  readonly health: number;
  /** Those on the stack. */
  readonly echoes: number;
  readonly called: readonly { readonly stack: readonly string[]; readonly x: number; readonly y: number }[];
}

export interface Trace {
  readonly tick: number;
  readonly players: readonly PlayerTrace[];
}

/** One line of `pushdown replay --trace`. */
export function traceOf(world: World): Trace {
  const players = world.heroes.map(({ moves, gear, x, y, vx, vy, health, echoes, called }) => ({
    stack: moves.paths(),
    gear: gear.leafAt(0).path,
    x: tidy(x),
    y: tidy(y),
    vx: tidy(vx),
    vy: tidy(vy),
    health,
    echoes: echoes.length,
    called: called.map((echo) => ({ stack: echo.moves.paths(), x: tidy(echo.x), y: tidy(echo.y) })),
  }));
  return { tick: world.tick, players };
}

function tidy(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}
