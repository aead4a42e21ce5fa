import type { LevelObject } from '../../../shared/level/level';

export interface Lesson {
  readonly title?: string;
  /** An action's name in braces is shown as the player's own key or button. */
  readonly text: string;
}

/** What each pickup teaches. */
export const lessons: Readonly<Record<LevelObject<'pickup'>['grants'], Lesson>> = {
  fire: { title: 'Blaster', text: '{fire} shoots, even on the move. Hold a direction to aim.' },
  block: { title: 'Guard', text: 'Hold {block} to block. Press it just before a hit to parry.' },
  slide: { title: 'Slide', text: 'Press {down} while running to slide under things.' },
  dive: { title: 'Dive', text: '{down} and {fire} in the air: plunge through cracked floors.' },
  charge: { title: 'Charge', text: 'Hold {fire}, then let go, for a shot that pierces.' },
  echo: { title: 'Echo slot', text: '{push} leaves an echo. {pop} snaps you back into it, mid-move.' },
};
