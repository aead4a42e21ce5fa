import { readFields } from '#level/fields';
import type { Level } from '#level/level';
import type { ObjectForm } from '#level/object-form';
import { type LocatedProblem, Report } from '#level/problem';
import { checkPainted, levelFrom, readSettings } from '#level/read-level';
import { checkShape, formOf, type LocatedObject } from '#level/read-objects';
import type { TiledProperty } from '#level/tiled/document';
import type { MapContent, MapObject, Properties } from './map-content';

export interface CheckedMap {
  /** As much of the level as makes sense. A faulty property has its default, and an unknown object is left out. */
  readonly level: Level;
  readonly problems: readonly LocatedProblem[];
}

/** Makes the level that a map's file would give, by the same checks, with no file. */
export class MapChecker {
  /** An edit replaces only the objects that it changes, so the sound ones need not be read again. */
  private readonly sound = new WeakMap<MapObject, LocatedObject>();

  constructor(private readonly forms: readonly ObjectForm[]) {}

  check(id: string, map: MapContent): CheckedMap {
    const report = new Report();
    const grid = { columns: map.columns, rows: map.rows, cells: map.cells };
    const settings = readSettings(asTiled(map.properties), report);
    const placesCount = checkPainted(grid, report);
    const written = map.objects.flatMap(
      (object) => this.sound.get(object) ?? this.read(object, report) ?? [],
    );
    const level = levelFrom({ id, settings, grid, written, placesCount }, report);
    return { level, problems: report.located() };
  }

  private read(written: MapObject, report: Report): LocatedObject | undefined {
    const { id, left, top, width, height, layer } = written;
    const faults = report.count;
    const form = report.attempt({ layer, id }, () => formOf({ type: written.type, name: '' }, this.forms));
    if (!form) return undefined;
    const { type } = form;
    const where = { layer, id, type };
    report.attempt(where, () => checkShape({ shape: 'rectangle', rotation: 0, width, height }, form));
    const carried = form.carry(readFields(form.fields, asTiled(written.properties), where, report));
    const located = { object: { type, id, left, top, width, height, ...carried }, form, where };
    if (report.count === faults) this.sound.set(written, located);
    return located;
  }
}

export function asTiled(properties: Properties): TiledProperty[] {
  return Object.entries(properties).map(([name, value]) => ({ name, value, type: '', propertytype: '' }));
}
