import { choice } from '#level/fields';
import { objectForm, type SpecOf } from '#level/object-form';

/** Each is one great object, drawn to fit its rectangle. */
export const landmarkNames = [
  'bell',
  'clock',
  'flywheel',
  'crucible',
  'anvil',
  'waterwheel',
  'fountain',
  'anchor',
  'gauge',
  'ribs',
  'globe',
  'press',
  'orrery',
  'hourglass',
  'ledger',
  'abacus',
  'beacon',
  'mirror',
  'mainspring',
  'stairs',
  'lantern',
  'stamp',
  'floodgate',
  'samovar',
] as const;

/** Each fills any rectangle by repeating. */
export const motifNames = [
  'windows',
  'pigeonholes',
  'chains',
  'furnaces',
  'arches',
  'pipes',
  'mosaic',
  'staves',
  'shelves',
  'drawers',
  'tubes',
  'pages',
  'frames',
  'cables',
  'dials',
  'tape',
  'cracks',
  'banners',
  'vines',
  'bunting',
] as const;

export const furnishingNames = [
  'wall',
  'opening',
  'panelling',
  'window',
  'rosette',
  'doorway',
  'column',
  'beam',
  'vault',
  'pipe',
  'railing',
  'curtain',
  'portrait',
  'noticeboard',
  'lamp',
  'chandelier',
  'statue',
  'table',
  'tea',
  'bench',
  'desk',
  'workbench',
  'dresser',
  'bookcase',
  'barrels',
  'boiler',
  'plant',
] as const;

export const pictureNames = [...furnishingNames, ...motifNames, ...landmarkNames] as const;

export type PictureName = (typeof pictureNames)[number];

/** A picture behind play. It becomes no entity. */
export const sceneryForm = objectForm({
  type: 'scenery',
  since: 3,
  shape: 'area',
  size: [8, 8],
  fields: { picture: choice(pictureNames) },
  colour: '#8a7a66',
  cosmetic: true,
});

export type SceneryObject = SpecOf<typeof sceneryForm>;
