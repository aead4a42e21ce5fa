import { msg, t } from '#words';
import { readFields } from './fields';
import { Cell, type LevelObject, type Point } from './level';
import { maxObjects } from './limits';
import type { ObjectForm } from './object-form';
import { MapFault, plainName, quoted, type Report, suggest, type Where } from './problem';
import { type TiledObject, tooManyObjects } from './tiled/document';
import { checkParallax, type FlatLayer } from './tiled/layers';
import type { ResolvedObject } from './tiled/objects';

/** An object, and what leads its author to it in Tiled. */
export interface LocatedObject {
  readonly object: LevelObject;
  readonly form: ObjectForm;
  readonly where: Where;
}

/** Reads every object, in order of id, so that moving one to another layer changes nothing in play. */
export function readObjects(
  forms: readonly ObjectForm[],
  layers: readonly FlatLayer[],
  nextObjectId: number,
  origin: Point,
  resolve: (object: TiledObject) => ResolvedObject,
  report: Report,
): LocatedObject[] {
  const all = layers.flatMap((layer) => layer.layer.objects.map((object) => ({ layer, object })));
  if (all.length > maxObjects) throw tooManyObjects();
  // Tiled numbers the objects that have no id as it opens the map, in the order of the file.
  let freeId = Math.max(1, nextObjectId, ...all.map(({ object }) => object.id + 1));
  const ids = new Set<number>();
  const usedLayers = new Set<FlatLayer>();
  const located: LocatedObject[] = [];
  for (const { layer, object: written } of all) {
    const id = written.id || freeId++;
    const place = { layer: layer.where, id };
    const resolved = report.attempt(place, () => resolve(written));
    // Text objects are the author's notes.
    if (!resolved || resolved.shape === 'text') continue;
    const form = report.attempt(place, () => formOf(resolved, forms));
    if (!form) continue;

    const { type } = form;
    const where = { ...place, type };
    if (ids.has(id)) report.add(where, t('Another object has the same id.'), t('Cut it and paste it back.'));
    ids.add(id);
    usedLayers.add(layer);
    report.attempt(where, () => checkShape(resolved, form));
    const object = {
      type,
      id,
      left: resolved.left + layer.offset.x - origin.x,
      top: resolved.top + layer.offset.y - origin.y,
      width: resolved.width,
      height: resolved.height,
      ...form.carry(readFields(form.fields, resolved.properties, where, report)),
    };
    located.push({ object, form, where });
  }
  for (const layer of usedLayers) checkParallax(layer, report);
  return located.sort((one, other) => one.object.id - other.object.id);
}

/** An object with no type goes by its name, since that is the first box that Tiled offers. */
export function formOf(
  { type, name }: Pick<ResolvedObject, 'type' | 'name'>,
  forms: readonly ObjectForm[],
): ObjectForm {
  const known = forms.find((form) => form.type === plainName(type || name));
  if (known) return known;
  if (Object.hasOwn(Cell, type)) {
    throw new MapFault(
      t('It is a {type} tile placed as an object.', { type }),
      t('Delete it, and paint on a tile layer.'),
    );
  }
  if (type)
    throw new MapFault(
      t('The game has no {type}.', { type: quoted(type) }),
      suggest(
        type,
        forms.map((form) => form.type),
      ),
    );
  throw new MapFault(t('It has no type.'), t('Fill in its Type (Class, in newer Tiled), or delete it.'));
}

const shapeFaults = {
  polygon: msg('It is a polygon.'),
  polyline: msg('It is a polyline.'),
  ellipse: msg('It is an ellipse.'),
  capsule: msg('It is a capsule.'),
};

export function checkShape(
  { shape, rotation, width, height }: Pick<ResolvedObject, 'shape' | 'rotation' | 'width' | 'height'>,
  form: ObjectForm,
): void {
  const needsArea = form.shape === 'area' || form.shape === 'line';
  // A figure or a line may be round, since only its bottom edge or its middle line counts.
  const isRound = shape === 'ellipse' || shape === 'capsule';
  if (shape === 'polygon' || shape === 'polyline' || (isRound && form.shape === 'area')) {
    throw new MapFault(t(shapeFaults[shape as keyof typeof shapeFaults]), t('Draw it as a rectangle.'));
  }
  if (rotation % 360 !== 0)
    throw new MapFault(t('It is rotated.'), t('Set its Rotation to 0, and resize it.'));
  if (width < 0 || height < 0 || (needsArea && width * height === 0)) {
    throw new MapFault(t('It has no size.'), t('Draw it as a rectangle over the area that it fills.'));
  }
}
