import type { Gift } from '#game/props/collectables';
import type { Inventory } from '#game/world/inventory';
import { grantableMoves } from '#level/level';

export interface Lesson {
  readonly title?: string;
  /** An action's name in braces is shown as the player's own key or button. */
  readonly text: string;
}

/** What each pickup teaches. */
export const lessons: Readonly<Record<Gift, Lesson>> = {
  fire: { title: 'Blaster', text: '{fire} shoots, even on the move. Hold a direction to aim.' },
  block: { title: 'Guard', text: 'Hold {block} to block. Press it just before a hit to parry.' },
  slide: { title: 'Slide', text: 'Press {down} while running to slide under things.' },
  dive: { title: 'Dive', text: '{down} and {fire} in the air: plunge through cracked floors.' },
  charge: { title: 'Charge', text: 'Hold {fire}, then let go, for a shot that pierces.' },
  call: {
    title: 'Call',
    text: '{call} sets your newest echo going without you. It finishes its move, then waits.',
  },
  echo: { title: 'Echo slot', text: '{push} leaves an echo. {pop} snaps you back into it, mid-move.' },
};

export const fullStack: Lesson = {
  title: 'Full stack',
  text: '{pop} returns to an echo and frees its slot. Hold {push} to clear them all.',
};

export const slotInUse: Lesson = {
  title: 'Slot in use',
  text: 'A called echo keeps its slot until it fades. Hold {push} to clear every slot.',
};

export const calledEcho: Lesson = {
  title: 'Called echo',
  text: 'It holds plates, pulls levers and draws fire, and you can stand on it.',
};

/** How the player chooses a pace, which depends on their settings and on the device in hand. */
export const paces = {
  holdToRun: { title: 'Run', text: 'Hold {run} as you move or swim.' },
  holdToWalk: { title: 'Walk', text: 'You always run. Hold {walk} to take it slowly.' },
  byTilt: { title: 'Walk', text: 'Push the stick all the way to run, or gently to walk.' },
} satisfies Record<string, Lesson>;

const aids: readonly Lesson[] = [
  { title: 'Survey', text: 'Hold {survey} to stop time, look around and see what is wired to what.' },
  { title: 'Retry', text: 'Hold {retry} to go back to the last lamp.' },
];

/** The moves that need no pickup. */
const inborn: readonly Lesson[] = [
  { title: 'Jump', text: 'Hold {jump} to go higher. Beside a wall, {jump} kicks off it.' },
  { title: 'Crouch', text: 'Hold {down} to duck and look below. {jump} then drops through a grating.' },
  { title: 'Dodge', text: '{dodge} slips through a blow, even one that no guard stops.' },
  { title: 'Blade', text: '{swap} changes weapon. The blade is hard on posture.' },
  { title: 'Finisher', text: '{fire} beside a reeling enemy finishes it.' },
];

/** Everything that the hero can do by now, and nothing that is still to be found. */
export function lessonsSoFar({ moves, echoSlots }: Inventory, pace: Lesson): Lesson[] {
  const granted = grantableMoves
    .filter((move) => moves.includes(move))
    .flatMap((move) => (move === 'call' ? [lessons.call, calledEcho] : [lessons[move]]));
  return [...(echoSlots > 0 ? [lessons.echo, fullStack] : []), pace, ...inborn, ...granted, ...aids];
}
