/** Every kind of level object. The reader, its checks, the Tiled kit and the view's tables all follow from this. */
import type { ObjectForm } from '#level/object-form';
import { Shot } from '../combat/shot';
import { CalledEcho } from '../echoes/called-echo';
import * as enemies from '../enemies/all';
import * as bosses from '../enemies/bosses/all';
import { Hazard } from '../enemies/bosses/hazard';
import type { Species } from '../enemies/enemy';
import type { Entity, EntitySnapshot } from '../entity';
import { Hero } from '../hero/hero';
import type { Kind } from '../kind';
import * as props from '../props/all';
import { checkpoint, exit } from '../props/landmarks';
import { speechForm } from '../props/speech';
import { cameraForm, puzzleForm, spawnForm, waypointForm, zoneForm } from './markers';
import { sceneryForm } from './scenery';
import type { World } from './world';

export type EnemyType = keyof typeof enemies | keyof typeof bosses;
/** The class of each type of prop. */
export type PropClasses = { [Type in keyof typeof props]: ReturnType<(typeof props)[Type]['create']> };

/** Each must be exported under its own type. They are sorted, as bundlers differ on the order of exports. */
function listed<Table extends { readonly [Type in keyof Table]: { readonly type: Type } }>(
  table: Table,
): Table[keyof Table][] {
  return (Object.keys(table) as (keyof Table)[]).sort().map((type) => table[type]);
}

export const enemyKinds: readonly Species[] = listed(enemies);
export const bossKinds: readonly Species[] = listed(bosses);

const entityKinds: readonly Kind[] = [...listed(props), ...enemyKinds, ...bossKinds];
const byType = new Map(entityKinds.map((kind) => [kind.type, kind]));

/** Those that lay out the way through a level come first. */
export const kinds: readonly ObjectForm[] = [
  ...new Set<ObjectForm>([
    spawnForm,
    checkpoint,
    exit,
    ...entityKinds,
    cameraForm,
    puzzleForm,
    speechForm,
    sceneryForm,
    zoneForm,
    waypointForm,
  ]),
];

/** The kind of a level object, unless it is only a marker. */
export function kindOf({ type }: { readonly type: string }): Kind | undefined {
  return byType.get(type);
}

/** The entities that play adds, which have no level object. */
const blanks: Readonly<Record<string, (world: World, id: number) => Entity>> = {
  hero: (world, id) => new Hero(world, id),
  echo: (world, id) => new CalledEcho(world, id),
  shot: (world, id) => new Shot(world, id),
  hazard: (world, id) => new Hazard(world, id),
};

/** A new entity of the right class, for a snapshot to be restored into. */
export function recreate(world: World, { id, kind, origin }: EntitySnapshot): Entity {
  const spec = world.level.objects.find((object) => object.id === origin && object.type === kind);
  const entity = spec
    ? kindOf(spec)?.create(world, id === origin ? spec : { ...spec, id, origin })
    : blanks[kind]?.(world, id);
  if (!entity)
    throw new Error(`The snapshot has a ${kind} (object ${id}) that "${world.level.id}" does not.`);
  return entity;
}
