import type { Point } from '../level';
import { quoted } from '../problem';
import type { TiledLayer } from './document';

export interface FlatLayer {
  readonly layer: TiledLayer;
  /** Names the layer in a message, with the groups it is in. */
  readonly where: string;
  /** Its own offset and its groups', in pixels. */
  readonly offset: Point;
}

/** Every layer, taken out of its groups. A hidden layer counts: hiding one is only a help in editing. */
export function flatten(
  layers: readonly TiledLayer[],
  group = '',
  from: Point = { x: 0, y: 0 },
): FlatLayer[] {
  return layers.flatMap((layer) => {
    const name = group + layer.name;
    const offset = { x: from.x + layer.offsetx, y: from.y + layer.offsety };
    return [{ layer, where: `Layer ${quoted(name)}`, offset }, ...flatten(layer.layers, `${name}/`, offset)];
  });
}
