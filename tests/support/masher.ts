import { fitsShifted, fitsTerrain } from '#game/physics/collision';
import { actions, bit } from '#shared/command';

/** A seeded source of numbers from 0 up to 1. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1103515245) + 12345) | 0;
    return (state >>> 8) / 2 ** 24;
  };
}

/** Returns a function that gives a random player's next command. */
export function masher(random) {
  let held = 0;
  let aim = null;
  return () => {
    for (const action of actions)
      if (random() < (held & bit[action] ? 0.08 : action === 'right' ? 0.08 : 0.035)) held ^= bit[action];
    if (random() < 0.02) aim = random() < 0.7 ? null : Math.floor(random() * 360);
    return { held, aim };
  };
}

/** What is wrong with the world's bodies, if anything. A stack that overflows throws by itself. */
export function faultIn(world) {
  for (const body of world.registry.bodies) {
    const { kind, id, x, y, vx, vy, health, posture, aimX, aimY } = body;
    if (!Number.isFinite(x + y + vx + vy + health + posture + aimX + aimY))
      return `${kind} ${id} is not a number`;
    // A boss passes through props.
    const fits = body.isBoss ? fitsTerrain(world, x, y, body.width, body.height) : fitsShifted(body, 0, 0);
    if (health > 0 && !fits) return `${kind} ${id} is inside a wall at ${x}, ${y}`;
  }
  return undefined;
}
