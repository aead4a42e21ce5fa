/** A hub is a map that has no exit, and leads to other levels through its entrances. */
import { builtInLevels } from '#level/built-in-levels';
import { text } from '#level/fields';
import type { Level } from '#level/level';
import { customPrefix } from '#level/level-id';
import { channelList, facing } from '#level/object-fields';
import { objectForm, type SpecOf } from '#level/object-form';
import { likelyMeant, quoted } from '#level/problem';
import { t } from '#words';
import type { Hero } from '../hero/hero';
import type { World } from '../world/world';
import { exit } from './landmarks';
import { defineProp, Prop } from './prop';

const entranceSize = { width: 36, height: 48 };
/** As many as there is room to show over the arch. */
const mostCogs = 3;

/** A custom level's id is a path, and keeps its letter case. */
const levelIdOf = (written: string): string =>
  written.startsWith(customPrefix) ? written : written.toLowerCase();

const entranceForm = objectForm({
  type: 'entrance',
  since: 3,
  shape: 'figure',
  size: [3, 3],
  fields: { level: text(), facing: facing('right'), whenOpen: channelList, whenPassed: channelList },
  carry: (values) => ({
    ...values,
    level: levelIdOf(values.level.trim()),
    channels: [...new Set([...values.whenOpen, ...values.whenPassed])],
  }),
  arrival: 'later',
  replacesExit: true,
  check({ level }, objects) {
    if (level === '') return [t('It leads nowhere.'), t('Set its level to an id, such as foundry-1.')];
    if (!level.startsWith(customPrefix) && !builtInLevels.includes(level)) {
      const meant = likelyMeant(level, builtInLevels);
      return [
        t('The game has no level {level}.', { level: quoted(level) }),
        meant
          ? t('Did you mean {meant}?', { meant: quoted(meant) })
          : t('For a map of your own, write {customPrefix} and its path.', { customPrefix }),
      ];
    }
    return objects.some(exit.owns)
      ? [t('The map has an exit too.'), t('Delete the exit to make the map a hub, or else delete this.')]
      : undefined;
  },
});

export type EntranceSpec = SpecOf<typeof entranceForm>;

/** How the player stands with the level beyond an entrance. */
export interface Standing {
  readonly isOpen: boolean;
  readonly isPassed: boolean;
  readonly cogs: number;
  readonly madePar: boolean;
  /** 0 for none, then 1 for bronze, up to 3 for gold. */
  readonly medal: number;
}

/**
 * The rules know nothing of saves, so a hub starts with these channels latched. Besides those that the map
 * names, each entrance has some of its own, with a comma in their names so that no map can name them.
 */
export function channelsFor(
  spec: EntranceSpec,
  { isOpen, isPassed, cogs, madePar, medal }: Standing,
): string[] {
  return [
    ...(isOpen ? spec.whenOpen : [ownChannel(spec, 'locked')]),
    ...(isPassed ? [ownChannel(spec, 'passed'), ...spec.whenPassed] : []),
    ...(cogs > 0 ? [ownChannel(spec, Math.min(mostCogs, cogs))] : []),
    ...(madePar ? [ownChannel(spec, 'par')] : []),
    ...(medal > 0 ? [ownChannel(spec, `medal ${medal}`)] : []),
  ];
}

function ownChannel(
  { id }: EntranceSpec,
  fact: 'locked' | 'passed' | 'par' | `medal ${number}` | number,
): string {
  return `${id},${fact}`;
}

/** A door to another level. The screens take a player through it. */
export class Entrance extends Prop<EntranceSpec> {
  constructor(world: World, spec: EntranceSpec) {
    super(world, spec, entranceSize);
  }

  standing(): Standing {
    const holds = (fact: Parameters<typeof ownChannel>[1]): boolean =>
      this.world.channels.powered(ownChannel(this.spec, fact));
    let cogs = mostCogs;
    while (cogs > 0 && !holds(cogs)) cogs--;
    const medal = [1, 2, 3].find((grade) => holds(`medal ${grade}`)) ?? 0;
    return { isOpen: !holds('locked'), isPassed: holds('passed'), cogs, madePar: holds('par'), medal };
  }

  isReachedBy(hero: Hero): boolean {
    return hero.alive && hero.overlaps(this);
  }
}

export const entrance = defineProp(entranceForm, Entrance);

export function isHub({ objects }: Level): boolean {
  return objects.some(entrance.owns);
}
