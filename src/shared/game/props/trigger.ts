import { channel, seconds } from '#level/object-fields';
import { objectForm, type SpecOf } from '#level/object-form';
import { ticksIn } from '../maths';
import { defineProp, leastPowerTicks, Prop } from './prop';

const triggerForm = objectForm({
  type: 'trigger',
  colour: '#f3d27a',
  since: 3,
  shape: 'area',
  size: [1, 4],
  fields: { channel, seconds: seconds(0) },
  trigger: () => 'touch',
  latches: ({ seconds }) => seconds === 0,
});

/** An unseen switch. It powers its channel while a player is in it and for `seconds` after, or for good if that is 0. */
export class Trigger extends Prop<SpecOf<typeof triggerForm>> {
  override get on(): boolean {
    return this.world.channels.powered(this.spec.channel);
  }

  override get powers(): string {
    return this.spec.channel;
  }

  override collect(): void {
    const { channels, clock } = this.world;
    const { channel, seconds } = this.spec;
    if (seconds === 0) channels.latch(channel);
    else channels.powerUntil(channel, clock + Math.max(leastPowerTicks, ticksIn(seconds)));
  }
}

export const trigger = defineProp(triggerForm, Trigger);
