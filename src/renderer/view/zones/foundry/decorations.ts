import { banner, chains, conduit, girder, hangingLamp } from './hanging';
import { boiler, floodlight, millWindow, pipework, railing, scrap } from './standing';

/** Back to front. */
export const foundryDecorations = [
  millWindow,
  girder,
  banner,
  conduit,
  pipework,
  floodlight,
  boiler,
  scrap,
  railing,
  chains,
  hangingLamp,
];
