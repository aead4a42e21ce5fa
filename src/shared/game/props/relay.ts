import { channel } from '#level/object-fields';
import { objectForm, type SpecOf } from '#level/object-form';
import type { Box, Entity } from '../entity';
import type { Roles } from '../roles';
import { AreaProp } from './area';
import { defineProp } from './prop';

const relayForm = objectForm({
  type: 'relay',
  colour: '#4cf08c',
  since: 2,
  shape: 'area',
  size: [4, 5],
  fields: { channel },
  formatOf: ({ channel }) => (channel === '' ? 2 : 3),
});

/** A pop made inside brings the echo to the hero. Nothing can be pushed inside. */
export class Relay extends AreaProp<SpecOf<typeof relayForm>> {
  /** With a channel, it works only while that is powered. */
  get working(): boolean {
    return this.spec.channel === '' || this.world.channels.powered(this.spec.channel);
  }

  override covers(box: Box): boolean {
    return super.covers(box) && this.working;
  }

  override enlist(roles: Roles): void {
    super.enlist(roles);
    roles.relays.push(this);
  }
}

export function isInRelay(entity: Entity): boolean {
  return entity.world.registry.relays.some((each) => each.covers(entity));
}

export const relay = defineProp(relayForm, Relay);
