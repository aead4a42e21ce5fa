import { type Waypoint, waypointForm } from '#game/world/markers';
import { footOf } from '#level/geometry';
import type { Level, LevelObject, Point, Rectangle } from '#level/level';
import { channelsOf } from '#level/object-form';
import { MapFault } from '#level/problem';
import { tileSize } from '#shared/units';
import { inSequence, t } from '#words';
import { type Hint, isVerb, normaliseName, parseHint, type Verb } from './hint';
import { noTasks, tasksOf, type WaypointTasks } from './tasks';

/** `direct` goes straight to the exit. `proof` takes every cog, and restarts at every checkpoint. */
export type RouteKind = 'direct' | 'proof';

/** One target for the search: a waypoint, the verb or script that ends one, or the exit. */
export interface RouteStage {
  /** Names it in a message. */
  readonly name: string;
  readonly kind: 'reach' | 'exit' | Verb | 'script';
  readonly boxes: readonly Rectangle[];
  readonly hint: Hint;
  readonly tasks: WaypointTasks;
}

export function stagesOf(level: Level, kind: RouteKind): RouteStage[] {
  const waypoints = level.objects.filter(waypointForm.owns).sort((one, other) => one.order - other.order);
  const read = waypointReader(level);
  const stages = waypoints.flatMap((waypoint) => {
    try {
      return read(waypoint);
    } catch (error) {
      if (!(error instanceof MapFault)) throw error;
      throw new Error(
        t('In {waypoint}: {problem}', {
          waypoint: nameOf(waypoint),
          problem: inSequence([error.message, error.remedy]),
        }),
      );
    }
  });
  const exits = level.objects.filter(({ type }) => type === 'exit');
  return [
    ...stages.filter(({ hint }) => !hint.words.has(kind === 'proof' ? 'direct' : 'cog')),
    { name: t('the exit'), kind: 'exit', boxes: exits.map(aroundFoot), hint: parseHint(''), tasks: noTasks },
  ];
}

/** The objects that a proof must visit. */
export function proofTargetsOf({ objects }: Level): LevelObject[] {
  return objects.filter(({ type }) => type === 'cog' || type === 'checkpoint');
}

/** Whether a proof asks for anything that the direct route does not. */
export function proofDiffers(level: Level): boolean {
  const isForOneKind = ({ hint }: RouteStage): boolean => hint.words.has('cog') || hint.words.has('direct');
  const stages = [...stagesOf(level, 'direct'), ...stagesOf(level, 'proof')];
  return proofTargetsOf(level).length > 0 || stages.some(isForOneKind);
}

export function describePlace({ x, y }: Point): string {
  return t('column {column}, row {row}', {
    column: Math.floor(x / tileSize),
    row: Math.floor((y - 1) / tileSize),
  });
}

/** Gives the function that turns a waypoint of `level` into stages. That throws a `MapFault` if the hint is wrong. */
export function waypointReader(level: Level): (waypoint: Waypoint) => RouteStage[] {
  const names = level.objects.flatMap(channelsOf);
  const channels = new Map(names.map((name) => [normaliseName(name), name]));
  return (waypoint) => {
    const name = nameOf(waypoint);
    const box = waypoint.width * waypoint.height > 0 ? waypoint : aroundFoot(waypoint);
    const boxes = [box];
    const hint = parseHint(waypoint.hint, channels);
    const presses = [...hint.words].filter(isVerb);
    const endings = [...presses, ...(hint.script.length > 0 ? (['script'] as const) : [])];
    return [
      { name, kind: 'reach', boxes, hint, tasks: tasksOf(level, box, hint) },
      ...endings.map((kind) => ({
        name: t('the {word} at {waypoint}', { word: kind, waypoint: name }),
        kind,
        boxes,
        hint,
        tasks: noTasks,
      })),
    ];
  };
}

function nameOf(waypoint: Waypoint): string {
  const { order, hint, id } = waypoint;
  return t('waypoint {order} "{hint}" (object {id}, {place})', {
    order,
    hint,
    id,
    place: describePlace(footOf(waypoint)),
  });
}

function aroundFoot(object: LevelObject): Rectangle {
  const { x, y } = footOf(object);
  return { left: x - tileSize / 2, top: y - tileSize, width: tileSize, height: tileSize };
}
