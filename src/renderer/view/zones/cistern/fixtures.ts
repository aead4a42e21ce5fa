import { garland, lantern, pier, roots } from './hanging';
import { bush, fern, kelp, lancets, mushrooms, relics, ruinedArch } from './standing';

/** Back to front. */
export const cisternFixtures = [
  lancets,
  pier,
  ruinedArch,
  garland,
  bush,
  relics,
  roots,
  fern,
  mushrooms,
  lantern,
  kelp,
];
