import { t } from '#words';
import { checkPlaces } from './check-places';
import type { Grid } from './geometry';
import { channelsOf, powersChannel } from './object-form';
import { likelyMeant, quoted, type Report } from './problem';
import type { LocatedObject } from './read-objects';

/** A guess at a misspelt channel compares it with every other, so only the first few get one. */
const mostGuesses = 20;

/** Finds what would make a level unplayable or a prop useless, though every object in it is well formed. */
export function checkObjects(
  objects: readonly LocatedObject[],
  players: number,
  grid: Grid | undefined,
  report: Report,
): void {
  checkCounts(objects, players, report);
  checkEach(objects, report);
  checkWiring(objects, report);
  if (grid) checkPlaces(objects, grid, report);
}

function checkCounts(objects: readonly LocatedObject[], players: number, report: Report): void {
  const ofType = (type: string): LocatedObject[] => objects.filter(({ object }) => object.type === type);
  const [spawn, ...otherSpawns] = ofType('spawn');
  if (!spawn)
    report.add(t('Map'), t('It has no spawn.'), t('Add an object of type "spawn" where the hero starts.'));
  for (const { where } of otherSpawns.slice(players - 1)) {
    const taken =
      players === 1
        ? t('Object {id} is the spawn already.', { id: spawn?.object.id ?? 0 })
        : t('Both players have a spawn already.');
    report.add(where, taken, t('Delete one, or make it a checkpoint.'));
  }
  if (ofType('exit').length === 0 && !objects.some(({ form }) => form.replacesExit)) {
    report.add(t('Map'), t('It has no exit.'), t('Add an object of type "exit" where the level ends.'));
  }
}

function checkWiring(objects: readonly LocatedObject[], report: Report): void {
  const powered = new Set(
    objects.flatMap((each) => (powersChannel(each.form) ? channelsOf(each.object) : [])),
  );
  const used = new Set(objects.flatMap((each) => (powersChannel(each.form) ? [] : channelsOf(each.object))));
  const sources = [...powered];
  const unpowered = [...used].filter((name) => !powered.has(name));
  const guesses = new Map(unpowered.slice(0, mostGuesses).map((name) => [name, likelyMeant(name, sources)]));
  // A misspelt channel is one mistake, so it is told only at the prop.
  const wanted = new Set([...used, ...guesses.values()]);
  for (const { object, form, where } of objects) {
    if (form.trigger && !channelsOf(object).some((name) => wanted.has(name))) {
      report.add(where, t('It works nothing.'), t('Give it the same channel as a door or another prop.'));
    }
    for (const channel of channelsOf(object).filter((name) => !powered.has(name))) {
      const meant = guesses.get(channel);
      const remedy = meant
        ? t('Did you mean {meant}?', { meant: quoted(meant) })
        : t('Give that channel to a switch or an enemy.');
      report.add(where, t('Nothing powers its channel {channel}.', { channel: quoted(channel) }), remedy);
    }
  }
}

function checkEach(objects: readonly LocatedObject[], report: Report): void {
  const all = objects.map(({ object }) => object);
  for (const { object, form, where } of objects) {
    const fault = form.check?.(object, all);
    if (fault) report.add(where, ...fault);
  }
}
