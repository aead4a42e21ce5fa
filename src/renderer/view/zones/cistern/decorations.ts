import { garland, lantern, roots, stonePillar } from './hanging';
import { archedWindows, bush, fern, kelp, mushrooms, ruinedArch, urnOrHeadstone } from './standing';

/** Back to front. */
export const cisternDecorations = [
  archedWindows,
  stonePillar,
  ruinedArch,
  garland,
  bush,
  urnOrHeadstone,
  roots,
  fern,
  mushrooms,
  lantern,
  kelp,
];
