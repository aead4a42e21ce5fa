import { Chart, go, type MachineOf, reenter } from '#state';

/** Longer than the gap between two taps of a player who is still jumping. */
const quietTicks = 45;

/**
 * Jump and confirm share a button. So a screen that comes up unasked, such as the results, arms this machine,
 * and confirm is ignored until it has been left alone for a moment.
 */
export const pressGuardChart = new Chart<
  undefined,
  'Open' | 'Guarding',
  { arm: undefined; press: undefined },
  object,
  'ignoresConfirm'
>({
  name: 'Press guard',
  initial: 'Open',
  tags: ['ignoresConfirm'],
  on: { arm: reenter('Guarding') },
  states: {
    Open: {},
    Guarding: {
      tags: ['ignoresConfirm'],
      after: [quietTicks, go('Open')],
      on: { press: reenter('Guarding') },
    },
  },
});

export type PressGuard = MachineOf<typeof pressGuardChart>;
