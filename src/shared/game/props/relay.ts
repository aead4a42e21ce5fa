import { objectForm } from '#level/object-form';
import type { Entity } from '../entity';
import type { Roles } from '../roles';
import { AreaProp } from './area';
import { defineProp } from './prop';

const relayForm = objectForm({
  type: 'relay',
  colour: '#4cf08c',
  since: 2,
  shape: 'area',
  size: [4, 5],
  fields: {},
});

/** A pop made inside brings the echo to the hero. Nothing can be pushed inside. */
export class Relay extends AreaProp {
  override enlist(roles: Roles): void {
    super.enlist(roles);
    roles.relays.push(this);
  }
}

export function isInRelay(entity: Entity): boolean {
  return entity.world.registry.relays.some((each) => each.covers(entity));
}

export const relay = defineProp(relayForm, Relay);
