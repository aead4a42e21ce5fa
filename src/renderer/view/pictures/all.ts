import type { PictureName } from '#game/world/scenery';
import * as building from './furnishings/building';
import * as furniture from './furnishings/furniture';
import * as ornaments from './furnishings/ornaments';
import * as archiveLandmarks from './landmarks/archive';
import * as cisternLandmarks from './landmarks/cistern';
import * as foundryLandmarks from './landmarks/foundry';
import * as overflowLandmarks from './landmarks/overflow';
import * as archiveMotifs from './motifs/archive';
import * as cisternMotifs from './motifs/cistern';
import * as foundryMotifs from './motifs/foundry';
import * as overflowMotifs from './motifs/overflow';
import type { Picture } from './picture';

/** Each is exported under the name that maps use. A name with no picture does not compile. */
export const pictures: Readonly<Record<PictureName, Picture>> = {
  ...building,
  ...furniture,
  ...ornaments,
  ...archiveLandmarks,
  ...cisternLandmarks,
  ...foundryLandmarks,
  ...overflowLandmarks,
  ...archiveMotifs,
  ...cisternMotifs,
  ...foundryMotifs,
  ...overflowMotifs,
};
