/** What a hub shows of all that the player has won. */
import { choice } from '#level/fields';
import type { Size } from '#level/level';
import { objectForm, type SpecOf } from '#level/object-form';
import { tileSize } from '#shared/units';
import type { Hero } from '../hero/hero';
import type { World } from '../world/world';
import { defineProp, Prop } from './prop';

const collections = ['cogs', 'trials', 'duets', 'bosses', 'medals'] as const;
export type Collection = (typeof collections)[number];

/**
 * A grade for each thing in each collection, which is 0 until it is won. A trial has 1 once it is
 * finished and 2 at par. A medal has 1 for bronze, up to 3 for gold.
 */
export type Winnings = Readonly<Record<Collection, readonly number[]>>;

/** The grade at which a thing counts toward the whole. */
export const fullMarks: Readonly<Record<Collection, number>> = {
  cogs: 1,
  trials: 2,
  duets: 1,
  bosses: 1,
  medals: 1,
};

const tiles = (columns: number, rows: number): Size => ({
  width: columns * tileSize,
  height: rows * tileSize,
});

const sizes: Readonly<Record<Collection, Size>> = {
  cogs: tiles(12, 14),
  trials: tiles(10, 9),
  duets: tiles(24, 2),
  bosses: tiles(24, 8),
  medals: tiles(7, 9),
};

const trophyForm = objectForm({
  type: 'trophy',
  since: 3,
  shape: 'figure',
  size: [3, 3],
  fields: { shows: choice(collections) },
  cosmetic: true,
});

type TrophySpec = SpecOf<typeof trophyForm>;

// The commas keep these channels from any that a map can name.
const gradeChannel = (shows: Collection, place: number, grade: number): string =>
  `${shows},${place},${grade}`;
const woundChannel = 'all,won';

/** The rules know nothing of saves, so a hub starts with these channels latched: one for each grade reached. */
export function channelsShowing(winnings: Winnings, hasWonAll: boolean): string[] {
  const grades = collections.flatMap((shows) =>
    winnings[shows].flatMap((reached, place) =>
      Array.from({ length: reached }, (_, below) => gradeChannel(shows, place, below + 1)),
    ),
  );
  return hasWonAll ? [...grades, woundChannel] : grades;
}

/** A piece of furniture that holds one collection. Nothing touches it. */
export class Trophy extends Prop<TrophySpec> {
  constructor(world: World, spec: TrophySpec) {
    super(world, spec, sizes[spec.shows]);
  }

  override get range(): number {
    return Math.max(this.width / 2, this.height);
  }

  /** Whether it is the wheel of cogs, and everything is won, so that it can be set going. */
  get isWound(): boolean {
    return this.spec.shows === 'cogs' && this.world.channels.powered(woundChannel);
  }

  gradeAt(place: number): number {
    let grade = 0;
    while (this.world.channels.powered(gradeChannel(this.spec.shows, place, grade + 1))) grade++;
    return grade;
  }

  isReachedBy(hero: Hero): boolean {
    return hero.alive && hero.overlaps(this);
  }
}

export const trophy = defineProp(trophyForm, Trophy);
