import { type Message, t } from '#words';
import { choice, type Field, number, optional, pick, text } from './fields';
import { type GrantableMove, grantableMoves } from './level';
import { LimitFault, plainName, type Report, type Where } from './problem';
import type { TiledProperty } from './tiled/document';
import { zones } from './zones';

/** The newest version of the level format that this game reads. */
export const formatVersion = 3;

/** The moves that came after the first format. An older map's `all` leaves them out, so that its puzzles hold. */
const laterMoves: Readonly<Partial<Record<GrantableMove, number>>> = { call: 2 };

const moves: Field<readonly (GrantableMove | 'all' | 'none')[]> = {
  ...text('all'),
  parse(written) {
    const named = written.split(/[\s,;]+/).filter((name) => name !== '');
    return named.map((name) => pick(name, [...grantableMoves, 'all', 'none']));
  },
};

export function formatOfMove(move: GrantableMove): number {
  return laterMoves[move] ?? 1;
}

export function movesNamed(named: readonly string[], format: number): GrantableMove[] {
  return grantableMoves.filter(
    (move) => named.includes(move) || (named.includes('all') && formatOfMove(move) <= format),
  );
}

/** An older game would misread a newer thing, so a map that uses one must say so. */
export function checkSince(
  feature: Message,
  since: number,
  format: number,
  where: Where,
  report: Report,
): void {
  if (since <= format) return;
  // Translators: {feature} is "A par" or the like.
  report.add(
    where,
    t('{feature} needs level format {since}.', { feature, since }),
    t('In Map Properties, set format to {since}.', { since }),
  );
}

/** The custom properties of the map itself. */
export const mapFields = {
  format: number(1, 1, formatVersion, 'int'),
  name: text(),
  zone: choice(zones),
  seed: number(1, 0, 2 ** 31 - 1, 'int'),
  moves,
  echoSlots: number(3, 0, 3, 'int'),
  players: number(1, 1, 2, 'int'),
  par: optional(number(0, 0, 99, 'int')),
};

/** The format that brought `par`. */
export const formatOfPar = 3;
/** The format that brought maps for two. */
export const formatOfPlayers = 3;

/** A newer format would only give a list of misleading problems, so it is refused before anything else. */
export function checkFormat(properties: readonly TiledProperty[]): void {
  const format = Number(properties.find(({ name }) => plainName(name) === 'format')?.value);
  if (format > formatVersion) {
    throw new LimitFault(
      t('It is in level format {format}, and this game reads up to {formatVersion}.', {
        format,
        formatVersion,
      }),
      t('Update Pushdown to play it.'),
    );
  }
}
