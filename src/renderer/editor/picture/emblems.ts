/** What stands for an area that has no art of its own, on the map and in the palette. */
import type { ObjectForm } from '#level/object-form';
import type { Colour } from '#view/art/pixels';
import { cachedSprite } from '#view/cast/rig/bake';
import { inks } from './mark-pen';

const centre = [0.5, 0.5] as const;

const stamps: Readonly<Record<string, string>> = {
  camera: '..###.. ####### ###.### ##...## ###.### #######',
  puzzle: '.###. ##.## ...## ..##. ..#.. ..... ..#..',
  scenery: '.....## .....## ..#.... .###.#. ####### #######',
  speech: '####### ####### #.#.#.# ####### .##.... .#.....',
  trigger: '...#... ...##.. ######. ####### ######. ...##.. ...#...',
};

export function inkOf({ colour }: ObjectForm): Colour {
  return colour ? Number.parseInt(colour.slice(1), 16) : inks.plain;
}

export const emblemOf = cachedSprite((pen, type: string, ink: Colour) => {
  pen.ball(centre, ink, 6.5);
  const stamp = stamps[type];
  if (stamp) pen.stamp(centre, { '#': inks.dark }, stamp);
});
