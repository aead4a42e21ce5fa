/** The properties that several kinds of object share. */
import { tileSize } from '#shared/units';
import { msg, t } from '#words';
import { choice, type Field, number, splitNames, text } from './fields';
import type { Facing } from './level';
import { maxSide } from './limits';
import { PropertyFault } from './problem';

export function facing(preset: 'left' | 'right'): Field<Facing> {
  const side = choice([preset, preset === 'left' ? 'right' : 'left']);
  return { ...side, parse: (written) => (side.parse(written) === 'left' ? -1 : 1) };
}

/** Written in tiles, as authors count; carried in pixels, as the rules do. */
export function distance(preset: number, most = maxSide): Field<number> {
  return distanceBetween(preset, -most, most);
}

export function distanceBetween(preset: number, least: number, most: number): Field<number> {
  const tiles = number(preset, least, most);
  return { ...tiles, parse: (written) => tiles.parse(written) * tileSize };
}

/** A named wire, in lower case, from switches and enemies to the props they work. Empty means unwired. */
export const channel: Field<string> = {
  ...text(),
  parse(written) {
    const [first = '', second] = splitNames(written);
    if (second)
      throw new PropertyFault(
        msg('{subject} names several channels.'),
        t('Name one: only a door takes more.'),
      );
    return first;
  },
};

/** Any number of channels, with commas between them. */
export const channelList: Field<readonly string[]> = { ...text(), parse: splitNames };

/** In tiles a second. */
export const speed = (preset: number): Field<number> => distanceBetween(preset, 0.25, 20);

const hour = 3600;

export const seconds = (preset: number): Field<number> => number(preset, 0, hour);
export const period = (preset: number): Field<number> => number(preset, 0.25, hour);
export const offset = number(0, -hour, hour);
