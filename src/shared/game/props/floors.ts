/** Floors that do not last. Both are whole again after a death. */
import { Chart, type Condition, condition, go, type Machine, MachineGroup } from '#state';
import type { Hit } from '../combat/hit';
import { type Box, everywhere } from '../entity';
import type { Hero } from '../hero/hero';
import { type Blocks, Solid } from '../physics/solid';

export class CrackedFloor extends Solid<'cracked'> {
  get blocks(): Blocks {
    return this.gone ? 'none' : 'all';
  }

  override takeHit(hit: Hit): void {
    if (hit.kind !== 'dive') return;
    hit.outcome = 'landed';
    this.announce('floorBreak', this.width, this.height);
    this.remove();
    this.reshape();
  }
}

export const crumbleTicks = 32;
export const regrowTicks = 150;

type LedgeState = 'Whole' | 'Crumbling' | 'Fallen';

const stoodOn: Condition<CrumblingLedge> = condition('stoodOn', ({ world: { heroes }, id }) => {
  for (let index = 0; index < heroes.length; index++) if ((heroes[index] as Hero).floor === id) return true;
  return false;
});

export const ledgeChart: Chart<CrumblingLedge, LedgeState> = new Chart<CrumblingLedge, LedgeState>({
  name: 'Ledge',
  initial: 'Whole',
  states: {
    Whole: { when: [[stoodOn, go('Crumbling')]] },
    Crumbling: {
      enter: (ledge) => ledge.announce('crumbling', ledge.width),
      after: [crumbleTicks, go('Fallen')],
    },
    Fallen: { enter: (ledge) => ledge.announce('crumbled', ledge.width), after: [regrowTicks, go('Whole')] },
  },
});

export class CrumblingLedge extends Solid<'crumble'> {
  override readonly machines = new MachineGroup();
  readonly life: Machine<CrumblingLedge, LedgeState> = this.machines.add(ledgeChart, this as CrumblingLedge);

  get blocks(): Blocks {
    return this.life.state === 'Fallen' ? 'none' : 'top';
  }

  /** It grows back even if the hero has gone far away. */
  override get reach(): number {
    return this.life.state === 'Whole' ? super.reach : everywhere;
  }

  override endangers(box: Box): boolean {
    return box.y === this.top && Math.abs(box.x - this.x) < (box.width + this.width) / 2;
  }

  override step(): void {
    this.life.step();
    this.face.blocks = this.blocks;
  }
}
