import { t } from '#words';
import type { Point } from '../level';
import { quoted, type Report } from '../problem';
import type { TiledLayer } from './document';

export interface FlatLayer {
  readonly layer: TiledLayer;
  /** Names the layer in a message, with the groups it is in. */
  readonly where: string;
  /** Its own offset plus its groups', in pixels. */
  readonly offset: Point;
  /** Its own parallax factor times its groups'. */
  readonly parallax: Point;
}

const topLevel = { path: '', offset: { x: 0, y: 0 }, parallax: { x: 1, y: 1 } };

/** Every layer, taken out of its groups. A hidden layer counts: hiding one is only a help in editing. */
export function flatten(layers: readonly TiledLayer[], group = topLevel): FlatLayer[] {
  return layers.flatMap((layer) => {
    const name = group.path + layer.name;
    const offset = { x: group.offset.x + layer.offsetx, y: group.offset.y + layer.offsety };
    const parallax = { x: group.parallax.x * layer.parallaxx, y: group.parallax.y * layer.parallaxy };
    return [
      { layer, where: t('Layer {name}', { name: quoted(name) }), offset, parallax },
      ...flatten(layer.layers, { path: `${name}/`, offset, parallax }),
    ];
  });
}

/** For a layer that holds part of the level. With parallax, Tiled draws that in a place that moves with the view. */
export function checkParallax({ where, parallax }: FlatLayer, report: Report): void {
  if (parallax.x === 1 && parallax.y === 1) return;
  report.warn(
    where,
    t('It has a parallax factor ({x}, {y}), which the game does not use.', { x: parallax.x, y: parallax.y }),
    t('To see it where it is played, set the Parallax Factor of the layer, and of its groups, to 1.'),
  );
}
