import type { Settings } from '#saves/settings';

/** Whether the system asks for less motion. It tells of any change. */
export const systemMotion = matchMedia('(prefers-reduced-motion: reduce)');

export function isMotionReduced({ comfort: { motion } }: Settings): boolean {
  return motion === 'system' ? systemMotion.matches : motion === 'reduced';
}
