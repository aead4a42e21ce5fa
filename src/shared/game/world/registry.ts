import { TargetGrid } from '../combat/target-grid';
import type { Entity, EntitySnapshot } from '../entity';
import { type Listed, Roles } from '../roles';
import type { Saveable } from '../saved-state';
import { recreate } from './kinds';
import { WakeZones } from './wake-zones';
import type { World } from './world';

export interface RegistrySnapshot {
  readonly lastId: number;
  readonly entities: readonly EntitySnapshot[];
}

/** Keeps the world's entities: finds them by id, lists the waking ones by role, and drops those that are gone. */
export class Registry extends Roles {
  readonly all: Entity[] = [];
  /** Finds the `hittable` by place. */
  readonly targets = new TargetGrid(this.hittable);

  private readonly byId = new Map<number, Entity>();
  /** A sleeper does not change, so all snapshots share the one taken of it. */
  private readonly asleep = new Map<Entity, EntitySnapshot>();
  private readonly wakeZones = new WakeZones();
  /** The two heroes have -1 and -2. */
  private lastId = -2;
  private dirty = false;

  constructor(private readonly world: World) {
    super();
  }

  find(id: number): Entity | undefined {
    return this.byId.get(id);
  }

  nextId(): number {
    return --this.lastId;
  }

  /** Takes an entity in, and starts its machines. */
  add<Added extends Entity>(entity: Added & Saveable<Added>): void {
    this.all.push(entity);
    this.byId.set(entity.id, entity);
    entity.enlist(this);
    if (entity.takeHit) this.targets.invalidate();
    entity.start();
  }

  /** Restores one entity, making it anew if it is gone. Call `relist` afterwards. */
  putBack(snapshot: EntitySnapshot): Entity {
    const entity = this.matching(snapshot) ?? recreate(this.world, snapshot);
    if (!this.byId.has(entity.id)) this.all.push(entity);
    this.byId.set(entity.id, entity);
    this.asleep.delete(entity);
    entity.restore(snapshot);
    entity.awake = true;
    entity.placeAt(entity.x, entity.y);
    return entity;
  }

  changed(): void {
    this.dirty = true;
  }

  /** Drops the entities that are gone, and stops their machines. */
  sweep(): void {
    if (!this.dirty) return;
    this.dirty = false;
    for (let index = 0; index < this.all.length; index++) {
      const entity = this.all[index] as Entity;
      if (!entity.gone) continue;
      entity.machines?.stop();
      this.byId.delete(entity.id);
      this.asleep.delete(entity);
    }
    dropGone(this.all);
    for (const list of this.lists) dropGone(list);
  }

  /** Wakes what is near a player or an echo, and lets the rest sleep. */
  lookAround(): void {
    this.wakeZones.follow(this.world);
    let changed = false;
    for (let index = 0; index < this.all.length; index++) {
      const entity = this.all[index] as Entity;
      // Heroes and shots never sleep. A copy must, or it would fall through a floor that did.
      if (entity.awake === this.wakeZones.cover(entity) || (entity.id < 0 && !entity.isCopy)) continue;
      entity.awake = !entity.awake;
      entity.placeAt(entity.x, entity.y);
      this.asleep.delete(entity);
      changed = true;
    }
    if (changed) this.relist();
  }

  save(): RegistrySnapshot {
    const entities = this.all.map((entity) => {
      if (entity.awake) return entity.snapshot();
      const snapshot = this.asleep.get(entity) ?? entity.snapshot();
      this.asleep.set(entity, snapshot);
      return snapshot;
    });
    return { lastId: this.lastId, entities };
  }

  load({ lastId, entities }: RegistrySnapshot): void {
    this.lastId = lastId;
    const isSameList =
      entities.length === this.all.length && entities.every((snapshot, at) => isOf(snapshot, this.all[at]));
    if (!isSameList)
      this.replaceAll(entities.map((snapshot) => this.matching(snapshot) ?? recreate(this.world, snapshot)));
    entities.forEach((snapshot, index) => {
      const entity = this.all[index] as Entity;
      if (!entity.awake && this.asleep.get(entity) === snapshot) return;
      entity.restore(snapshot);
      if (entity.awake) this.asleep.delete(entity);
      else this.asleep.set(entity, snapshot);
    });
    this.relist();
  }

  private matching(snapshot: EntitySnapshot): Entity | undefined {
    const entity = this.find(snapshot.id);
    return isOf(snapshot, entity) ? entity : undefined;
  }

  private replaceAll(entities: readonly Entity[]): void {
    this.all.splice(0, this.all.length, ...entities);
    this.byId.clear();
    for (const entity of entities) this.byId.set(entity.id, entity);
    for (const entity of this.asleep.keys()) if (this.find(entity.id) !== entity) this.asleep.delete(entity);
  }

  relist(): void {
    // Setting a length to 0 would free the storage that is about to be filled again.
    for (const list of this.lists) while (list.length > 0) list.pop();
    this.targets.invalidate();
    this.dirty = false;
    for (let index = 0; index < this.all.length; index++) {
      const entity = this.all[index] as Entity;
      if (entity.awake) entity.enlist(this);
      this.dirty ||= entity.gone;
    }
    this.endIdling();
  }

  /** Has every prop and crate take its next step. */
  endIdling(): void {
    for (const motion of this.activePropMotions) motion.idleUntil = 0;
    for (const motion of this.crateMotions) motion.idleUntil = 0;
  }
}

/** In another branch of time, an id that play handed out may have gone to something else. */
function isOf({ id, kind, origin }: EntitySnapshot, entity: Entity | undefined): boolean {
  return (
    entity?.id === id && (id > 0 || (entity.kind === kind && (!entity.isCopy || entity.origin === origin)))
  );
}

function dropGone(entities: Listed[]): void {
  let kept = 0;
  for (let index = 0; index < entities.length; index++) {
    const entity = entities[index] as Listed;
    if (!entity.gone) entities[kept++] = entity;
  }
  if (kept < entities.length) entities.length = kept;
}
