import { t } from '#words';
import type { Level } from './level';
import type { Report } from './problem';
import type { LocatedObject } from './read-objects';

/** Warns of each object that needs more than the level gives its hero, at the start and by pickups. */
export function checkNeeds(
  objects: readonly LocatedObject[],
  start: Pick<Level, 'moves' | 'echoSlots'>,
  report: Report,
): void {
  const gifts = objects.flatMap(({ object }) => ('grants' in object ? [object.grants] : []));
  const slots = start.echoSlots + gifts.filter((gift) => gift === 'echo').length;
  for (const { object, form, where } of objects) {
    for (const { phase, moves = [], echoSlots = 0, objects: types = [] } of form.needs?.(object) ?? []) {
      for (const move of moves.filter((each) => !start.moves.includes(each) && !gifts.includes(each))) {
        report.warn(
          where,
          t('Its phase {phase} calls for the move {move}, which the hero never has.', { phase, move }),
          t("Add it to the map's moves, or place a pickup."),
        );
      }
      if (slots < echoSlots) {
        report.warn(
          where,
          t(
            'Its phase {phase} calls for {echoSlots, plural, one {# echo slot} other {# echo slots}}, and the hero has {slots}.',
            { phase, echoSlots, slots },
          ),
          t("Raise the map's echoSlots, or place a pickup."),
        );
      }
      for (const type of types.filter((each) => !objects.some((other) => other.form.type === each)))
        report.warn(
          where,
          t('Its phase {phase} calls for a {type}, and the level has none.', { phase, type }),
          t('Place one in its arena.'),
        );
    }
  }
}
