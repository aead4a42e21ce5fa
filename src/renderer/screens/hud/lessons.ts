import type { Gift } from '#game/props/collectables';
import type { Inventory } from '#game/world/inventory';
import { grantableMoves } from '#level/level';
import { type Message, msg, msgIn } from '#words';

export interface Lesson {
  readonly title?: Message;
  /** An action's name in braces is shown as the player's own key or button. */
  readonly text: Message;
}

/** What each pickup teaches. */
export const lessons: Readonly<Record<Gift, Lesson>> = {
  fire: {
    title: msgIn('lesson', 'Blaster'),
    text: msg('Press {fire} to shoot, even on the move. Hold a direction to aim.'),
  },
  block: {
    title: msgIn('lesson', 'Guard'),
    text: msg('Hold {block} to block. Press it just before a hit to parry.'),
  },
  slide: { title: msgIn('lesson', 'Slide'), text: msg('Press {down} while running to slide under things.') },
  dive: {
    title: msgIn('lesson', 'Dive'),
    text: msg('In the air, hold {down} and press {fire} to plunge through cracked floors.'),
  },
  charge: {
    title: msgIn('lesson', 'Charge'),
    text: msg('Hold {fire}, then let go, for a shot that pierces.'),
  },
  call: {
    title: msgIn('lesson', 'Call'),
    text: msg('Press {call} to set your newest echo going without you. It finishes its move, then waits.'),
  },
  echo: {
    title: msgIn('lesson', 'Echo slot'),
    text: msg('Press {push} to leave an echo, and {pop} to snap back into it, mid-move.'),
  },
};

export const fullStack: Lesson = {
  title: msgIn('lesson', 'Full stack'),
  text: msg('Press {pop} to return to an echo and free its slot. Hold {push} to clear them all.'),
};

export const slotInUse: Lesson = {
  title: msgIn('lesson', 'Slot in use'),
  text: msg('A called echo keeps its slot until it fades. Hold {push} to clear every slot.'),
};

export const calledEcho: Lesson = {
  title: msgIn('lesson', 'Called echo'),
  text: msg('It holds plates, pulls levers and draws fire, and you can stand on it.'),
};

/** How the player chooses a pace, which depends on their settings and on the device in hand. */
export const paces = {
  holdToRun: { title: msgIn('lesson', 'Run'), text: msg('Hold {run} as you move or swim.') },
  holdToWalk: { title: msgIn('lesson', 'Walk'), text: msg('You always run. Hold {walk} to take it slowly.') },
  byTilt: {
    title: msgIn('lesson', 'Walk'),
    text: msg('Push the stick all the way to run, or gently to walk.'),
  },
} satisfies Record<string, Lesson>;

const aids: readonly Lesson[] = [
  {
    title: msgIn('lesson', 'Survey'),
    text: msg('Hold {survey} to stop time, look around and see what is wired to what.'),
  },
  { title: msgIn('lesson', 'Retry'), text: msg('Hold {retry} to go back to the last lamp.') },
];

/** The moves that need no pickup. */
const inborn: readonly Lesson[] = [
  {
    title: msgIn('lesson', 'Jump'),
    text: msg('Hold {jump} to go higher. Beside a wall, press {jump} to kick off it.'),
  },
  {
    title: msgIn('lesson', 'Crouch'),
    text: msg('Hold {down} to duck and look below. Then press {jump} to drop through a grating.'),
  },
  {
    title: msgIn('lesson', 'Dodge'),
    text: msg('Press {dodge} to slip through a blow, even one that no guard stops.'),
  },
  {
    title: msgIn('lesson', 'Blade'),
    text: msg('Press {swap} to change weapon. The blade is hard on posture.'),
  },
  { title: msgIn('lesson', 'Finisher'), text: msg('Press {fire} beside a reeling enemy to finish it.') },
];

/** Everything that the hero can do by now, and nothing that is still to be found. */
export function lessonsSoFar({ moves, echoSlots }: Inventory, pace: Lesson): Lesson[] {
  const granted = grantableMoves
    .filter((move) => moves.includes(move))
    .flatMap((move) => (move === 'call' ? [lessons.call, calledEcho] : [lessons[move]]));
  return [...(echoSlots > 0 ? [lessons.echo, fullStack] : []), pace, ...inborn, ...granted, ...aids];
}
