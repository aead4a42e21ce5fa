/** The level objects that become no entity. */
import { number, text } from '#level/fields';
import { facing } from '#level/object-fields';
import { objectForm, type SpecOf } from '#level/object-form';

export const spawnForm = objectForm({
  type: 'spawn',
  shape: 'figure',
  size: [1, 2],
  fields: { facing: facing('right') },
  arrival: 'first',
});

/** Guides the route finder, in `order`. Play never sees it. */
export const waypointForm = objectForm({
  type: 'waypoint',
  shape: 'marker',
  size: [1, 2],
  fields: { order: number(0, -1e6, 1e6), hint: { ...text(), advisory: true } },
  colour: '#a0a0a4',
});

export type Waypoint = SpecOf<typeof waypointForm>;
