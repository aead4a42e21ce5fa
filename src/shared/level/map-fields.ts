import { choice, type Field, number, pick, text } from './fields';
import { type GrantableMove, grantableMoves } from './level';
import { LimitFault, plainName } from './problem';
import type { TiledProperty } from './tiled/document';
import { zones } from './zones';

/** The newest version of the level format that this game reads. */
const formatVersion = 1;

const moves: Field<readonly GrantableMove[]> = {
  ...text('all'),
  parse(written) {
    const named = written.split(/[\s,;]+/).filter((name) => name !== '');
    const picked = named.map((name) => pick(name, [...grantableMoves, 'all', 'none']));
    return grantableMoves.filter((move) => picked.includes(move) || picked.includes('all'));
  },
};

/** The custom properties of the map itself. */
export const mapFields = {
  format: number(1, 1, formatVersion, 'int'),
  name: text(),
  zone: choice(zones),
  seed: number(1, 0, 2 ** 31 - 1, 'int'),
  moves,
  echoSlots: number(3, 0, 3, 'int'),
};

/** A newer format would only give a list of misleading problems, so it is refused before anything else. */
export function checkFormat(properties: readonly TiledProperty[]): void {
  const format = Number(properties.find(({ name }) => plainName(name) === 'format')?.value);
  if (format > formatVersion) {
    throw new LimitFault(
      `It is in level format ${format}, and this game reads up to ${formatVersion}.`,
      'Update Pushdown to play it.',
    );
  }
}
