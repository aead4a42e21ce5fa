import type { LevelObject } from '#level/level';
import { Shot } from '../combat/shot';
import { Hazard } from '../enemies/bosses/hazard';
import { Enemy } from '../enemies/enemy';
import { species } from '../enemies/species';
import type { Entity, EntitySnapshot } from '../entity';
import { Hero } from '../hero/hero';
import { Cog, Key, Pickup } from '../props/collectables';
import { Crusher } from '../props/crusher';
import { Door } from '../props/door';
import { Current, Jammer, NullField } from '../props/fields';
import { CrackedFloor, CrumblingLedge } from '../props/floors';
import { Checkpoint, Exit, Sign } from '../props/landmarks';
import { Laser } from '../props/laser';
import { Platform } from '../props/platform';
import { Spring } from '../props/spring';
import { Switch } from '../props/switch';
import type { World } from './world';

/** The entity that a level object stands for, if it has one. */
export function create(world: World, spec: LevelObject): Entity | undefined {
  switch (spec.type) {
    case 'spawn':
    case 'waypoint':
      return undefined;
    case 'checkpoint':
      return new Checkpoint(world, spec);
    case 'exit':
      return new Exit(world, spec);
    case 'sign':
      return new Sign(world, spec);
    case 'cog':
      return new Cog(world, spec);
    case 'key':
      return new Key(world, spec);
    case 'pickup':
      return new Pickup(world, spec);
    case 'switch':
      return new Switch(world, spec);
    case 'door':
      return new Door(world, spec);
    case 'platform':
      return new Platform(world, spec);
    case 'current':
      return new Current(world, spec);
    case 'cracked':
      return new CrackedFloor(world, spec);
    case 'crumble':
      return new CrumblingLedge(world, spec);
    case 'spring':
      return new Spring(world, spec);
    case 'nullfield':
      return new NullField(world, spec);
    case 'jammer':
      return new Jammer(world, spec);
    case 'crusher':
      return new Crusher(world, spec);
    case 'laser':
      return new Laser(world, spec);
    default: {
      const kind = species[spec.type];
      return new (kind.body ?? Enemy)(world, spec, kind);
    }
  }
}

/** A blank entity of the right class, for a snapshot to be restored into. */
export function recreate(world: World, { id, kind }: EntitySnapshot): Entity {
  if (kind === 'hero') return new Hero(world, -1 - id);
  if (kind === 'shot') return new Shot(world, id);
  if (kind === 'hazard') return new Hazard(world, id);
  const spec = world.level.objects.find((object) => object.id === id);
  const entity = spec && create(world, spec);
  if (entity?.kind !== kind)
    throw new Error(`The snapshot has a ${kind} (object ${id}) that "${world.level.id}" does not.`);
  return entity;
}
