import type { InputEvent } from '#input/input-event';
import { Chart, go, type MachineOf, reenter } from '#state';

/** Longer than the gap between two taps of a player who is still jumping. */
const quietTicks = 45;

/**
 * Jump shares a button with confirm, and on a pad dodge shares one with back. So a screen that comes up unasked,
 * such as the results, arms this machine, and those are ignored until they have been left alone for a moment.
 */
export const pressGuardChart = new Chart<
  undefined,
  'Open' | 'Guarding',
  { arm: undefined; press: undefined },
  object,
  'ignoresPresses'
>({
  name: 'Press guard',
  initial: 'Open',
  tags: ['ignoresPresses'],
  on: { arm: reenter('Guarding') },
  states: {
    Open: {},
    Guarding: {
      tags: ['ignoresPresses'],
      after: [quietTicks, go('Open')],
      on: { press: reenter('Guarding') },
    },
  },
});

export type PressGuard = MachineOf<typeof pressGuardChart>;

/** Whether an event is a press that the guard is there to stop. Such a press makes it wait afresh. */
export function stopsPress(guard: PressGuard, event: InputEvent): boolean {
  if (event.type !== 'menu' || !guard.hasTag('ignoresPresses')) return false;
  const isMeantForPlay =
    event.action === 'confirm' || (event.action === 'back' && event.device !== 'keyboard');
  if (isMeantForPlay) guard.send('press');
  return isMeantForPlay;
}
