import { objectForm, type SpecOf } from '#level/object-form';
import { Chart, type Condition, condition, go, MachineGroup, type MachineOf } from '#state';
import type { Hit } from '../combat/hit';
import { type Box, everywhere } from '../entity';
import type { Motion } from '../motion';
import type { Body } from '../physics/body';
import type { Blocks } from '../physics/face';
import { defineProp, type Obstacle } from './prop';
import { Solid } from './solid';

const crackedForm = objectForm({
  type: 'cracked',
  shape: 'area',
  size: [2, 1],
  fields: {},
  holds: 'wall',
});

type CrackedFloorSpec = SpecOf<typeof crackedForm>;

/** Solid until a Dive breaks it. */
export class CrackedFloor extends Solid<CrackedFloorSpec> {
  get blocks(): Blocks {
    return this.gone ? 'none' : 'all';
  }

  override get obstacle(): Obstacle {
    return 'breakable';
  }

  override takeHit(hit: Hit): void {
    if (hit.kind !== 'dive') return;
    hit.outcome = 'shattered';
    this.announce('floorBreak', this.width, this.height);
    this.remove();
    this.reshape();
  }
}

export const cracked = defineProp(crackedForm, CrackedFloor, { removedBy: 'break' });

export const crumbleTicks = 32;
export const regrowTicks = 150;

type LedgeState = 'Whole' | 'Crumbling' | 'Fallen';

const stoodOn: Condition<CrumblingLedge> = condition('stoodOn', ({ world, id }) => {
  const { bodyMotions } = world.registry;
  for (let index = 0; index < bodyMotions.length; index++) {
    const { floor, owner } = bodyMotions[index] as Motion<Body>;
    if (floor === id && owner.wearsLedges) return true;
  }
  return false;
});

interface LedgeData {
  readonly blocks: Blocks;
}

const ledgeTags = ['cracking', 'regrowing'] as const;
type LedgeTag = (typeof ledgeTags)[number];
type LedgeChart = Chart<CrumblingLedge, LedgeState, object, LedgeData, LedgeTag>;

export const ledgeChart: LedgeChart = new Chart<CrumblingLedge, LedgeState, object, LedgeData, LedgeTag>({
  name: 'Ledge',
  initial: 'Whole',
  data: { blocks: 'top' },
  tags: ledgeTags,
  states: {
    Whole: { when: [[stoodOn, go('Crumbling')]] },
    Crumbling: {
      tags: ['cracking'],
      enter: (ledge) => ledge.announce('crumbling', ledge.width),
      after: [crumbleTicks, go('Fallen')],
    },
    Fallen: {
      data: { blocks: 'none' },
      tags: ['regrowing'],
      enter: (ledge) => ledge.announce('crumbled', ledge.width),
      after: [regrowTicks, go('Whole')],
    },
  },
});

const crumbleForm = objectForm({
  type: 'crumble',
  shape: 'area',
  size: [2, 0.5],
  fields: {},
  holds: 'fall',
});

type CrumblingLedgeSpec = SpecOf<typeof crumbleForm>;

/** A one-way ledge that gives way under the hero, and grows back. */
export class CrumblingLedge extends Solid<CrumblingLedgeSpec> {
  override readonly machines = new MachineGroup();
  readonly life: MachineOf<LedgeChart> = this.machines.add(ledgeChart, this as CrumblingLedge);

  get blocks(): Blocks {
    return this.life.data.blocks;
  }

  override get changing(): boolean {
    return this.life.duration !== undefined;
  }

  /** It grows back even if the hero has gone far away. */
  override get reach(): number {
    return this.changing ? everywhere : super.reach;
  }

  override endangers(box: Box): boolean {
    return box.y === this.top && Math.abs(box.x - this.x) < (box.width + this.width) / 2;
  }

  override step(): void {
    this.life.step();
    if (this.face.blocks !== this.blocks) this.reshape();
  }
}

export const crumble = defineProp(crumbleForm, CrumblingLedge);
