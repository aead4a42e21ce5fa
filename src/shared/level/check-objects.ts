import { checkPlaces } from './check-places';
import type { Grid } from './geometry';
import type { LevelObject } from './level';
import { objectForms } from './object-types';
import { likelyMeant, quoted, type Report } from './problem';
import type { LocatedObject } from './read-objects';

/** A guess at a misspelt channel compares it with every other, so only the first few get one. */
const mostGuesses = 20;

/** Finds what would make a level unplayable or a prop useless, though every object in it is well formed. */
export function checkObjects(
  objects: readonly LocatedObject[],
  grid: Grid | undefined,
  report: Report,
): void {
  checkCounts(objects, report);
  checkWiring(objects, report);
  for (const located of objects) checkMotion(located, report);
  if (grid) checkPlaces(objects, grid, report);
}

function checkCounts(objects: readonly LocatedObject[], report: Report): void {
  const ofType = (type: string): LocatedObject[] => objects.filter(({ object }) => object.type === type);
  const [spawn, ...extraSpawns] = ofType('spawn');
  if (!spawn) report.add('Map', 'It has no spawn.', 'Add an object of type "spawn" where the hero starts.');
  for (const { where } of extraSpawns) {
    report.add(
      where,
      `Object ${spawn?.object.id} is the spawn already.`,
      'Delete one, or make it a checkpoint.',
    );
  }
  if (ofType('exit').length === 0) {
    report.add('Map', 'It has no exit.', 'Add an object of type "exit" where the level ends.');
  }
  if (ofType('key').length > 0) return;
  for (const { object, where } of objects) {
    if (object.type !== 'door' || object.channels.length > 0) continue;
    report.add(where, 'It is locked, and the level has no key.', 'Add a key, or give the door a channel.');
  }
}

function checkWiring(objects: readonly LocatedObject[], report: Report): void {
  const powered = new Set(objects.flatMap(({ object }) => (powers(object) ? channelsOf(object) : [])));
  const used = new Set(objects.flatMap(({ object }) => (powers(object) ? [] : channelsOf(object))));
  const sources = [...powered];
  const unpowered = [...used].filter((name) => !powered.has(name));
  const guesses = new Map(unpowered.slice(0, mostGuesses).map((name) => [name, likelyMeant(name, sources)]));
  // A misspelt channel is one mistake, so it is told only at the prop.
  const wanted = new Set([...used, ...guesses.values()]);
  for (const { object, where } of objects) {
    if (object.type === 'switch' && !wanted.has(object.channel)) {
      report.add(where, 'It works nothing.', 'Give it the same channel as a door or another prop.');
    }
    for (const channel of channelsOf(object).filter((name) => !powered.has(name))) {
      const meant = guesses.get(channel);
      const remedy = meant ? `Did you mean ${quoted(meant)}?` : 'Give that channel to a switch or an enemy.';
      report.add(where, `Nothing powers its channel ${quoted(channel)}.`, remedy);
    }
  }
}

/** Switches and enemies, the figures that have a channel, power it. Areas answer to theirs. */
function powers(object: LevelObject): boolean {
  return objectForms[object.type].shape === 'figure';
}

function channelsOf(object: LevelObject): readonly string[] {
  if (object.type === 'door') return object.channels;
  return 'channel' in object && object.channel !== '' ? [object.channel] : [];
}

/** The templates of these come at rest, since there is no telling which way they are meant to go. */
function checkMotion({ object, where }: LocatedObject, report: Report): void {
  if (object.type === 'crusher' && object.travel.x === 0 && object.travel.y === 0) {
    report.add(where, 'It does not move.', 'Set its travelX or travelY, in tiles.');
  }
  if (object.type === 'current' && object.flow.x === 0 && object.flow.y === 0) {
    report.add(where, 'It does not flow.', 'Set its flowX or flowY, in tiles a second.');
  }
}
