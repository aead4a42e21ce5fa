import { choice, type Field, text } from '#level/fields';
import { channelList, facing } from '#level/object-fields';
import { objectForm, type SpecOf } from '#level/object-form';
import { ticksPerSecond } from '#shared/units';
import { Chart, type Condition, condition, go, MachineGroup, type MachineOf } from '#state';
import type { Hero } from '../hero/hero';
import type { World } from '../world/world';
import { defineProp, Prop } from './prop';
import { type Line, parseLines } from './speech';

export const keeperNames = ['ladle', 'sluice', 'folio', 'tally'] as const;
export type KeeperName = (typeof keeperNames)[number];

const keeperSize = { width: 48, height: 60 };
/** How near a hero comes to a keeper to speak. */
const speakingRange = 28;
/** Long enough for a word to be said to them first. */
const listeningTicks = 1.5 * ticksPerSecond;
const finishingTicks = 3 * ticksPerSecond;

/** Groups of lines, with a blank line between each and the next. */
const speeches: Field<readonly (readonly Line[])[]> = {
  ...text(),
  parse: (written) =>
    text()
      .parse(written)
      .split(/\n\s*\n/)
      .map(parseLines)
      .filter((lines) => lines.length > 0),
};

const keeperForm = objectForm({
  type: 'keeper',
  since: 3,
  shape: 'figure',
  size: [3, 3],
  fields: {
    who: choice(keeperNames),
    facing: facing('left'),
    channel: channelList,
    lines: speeches,
  },
  carry: ({ who, facing, channel, lines }) => ({ who, facing, channels: channel, speeches: lines }),
  answersToChannel: true,
  cosmetic: true,
});

type KeeperSpec = SpecOf<typeof keeperForm>;

type KeeperState = 'Frozen' | 'Listening' | 'Finishing' | 'Awake';

interface KeeperData {
  /** How much of the gesture is done, as the state begins and as it ends. */
  readonly gesture: readonly [from: number, to: number];
}

type KeeperChart = Chart<Keeper, KeeperState, object, KeeperData>;

const answered: Condition<Keeper> = condition('answered', ({ spec, world }) =>
  world.channels.powered(spec.channels.at(-1) ?? ''),
);
const answeredBefore: Condition<Keeper> = condition('answeredBefore', ({ spec, world }) =>
  world.savePoint.latched.includes(spec.channels.at(-1) ?? ''),
);

export const keeperChart: KeeperChart = new Chart<Keeper, KeeperState, object, KeeperData>({
  name: 'Keeper',
  initial: 'Frozen',
  data: { gesture: [0, 0] },
  states: {
    Frozen: {
      when: [
        [answeredBefore, go('Awake')],
        [answered, go('Listening')],
      ],
    },
    Listening: { after: [listeningTicks, go('Finishing')] },
    Finishing: { data: { gesture: [0, 1] }, after: [finishingTicks, go('Awake')] },
    Awake: { data: { gesture: [1, 1] }, final: true },
  },
});

/** Someone caught in mid-gesture. Each of their channels stirs them further, and the last lets them finish. */
export class Keeper extends Prop<KeeperSpec> {
  override readonly machines = new MachineGroup();
  readonly life: MachineOf<KeeperChart> = this.machines.add(keeperChart, this as Keeper);

  constructor(world: World, spec: KeeperSpec) {
    super(world, spec, keeperSize);
  }

  /** From 0, with no channel powered, to 1. */
  get stir(): number {
    return this.stage / Math.max(1, this.spec.channels.length);
  }

  /** How much of the gesture is done, from 0 to 1. */
  get gesture(): number {
    const { data, ticks, duration } = this.life;
    const [from, to] = data.gesture;
    return duration === undefined ? to : from + ((to - from) * ticks) / duration;
  }

  /** What they would say now. With fewer speeches than stages, the last one serves for the rest. */
  get lines(): readonly Line[] {
    const { speeches } = this.spec;
    return speeches[this.stage] ?? speeches.at(-1) ?? [];
  }

  /** The place in their list of the last channel that is powered, counting from 1. */
  private get stage(): number {
    return this.spec.channels.findLastIndex((channel) => this.world.channels.powered(channel)) + 1;
  }

  wouldAnswer(hero: Hero): boolean {
    return this.lines.length > 0 && hero.alive && hero.overlaps(this, speakingRange);
  }

  override step(): void {
    this.life.step();
  }
}

export const keeper = defineProp(keeperForm, Keeper);
