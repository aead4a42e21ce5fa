import { maxObjects, maxSide } from '#level/limits';
import { isSame } from '#shared/json';
import { tileSize } from '#shared/units';
import type { CellArea, ContentEdit, NewObject } from './edit';
import { type MapContent, type MapObject, type Properties, standardLayers } from './map-content';
import { cutOut } from './terrain-edits';

/** Gives the map after the edit, or the same map if the edit changes nothing or would pass a limit. */
export function editContent(map: MapContent, edit: ContentEdit): MapContent {
  switch (edit.kind) {
    case 'add':
      return add(map, edit.objects);
    case 'move':
      return changeObjects(map, edit.ids, (object) => moved(object, edit.x, edit.y));
    case 'resize': {
      const { left, top, width, height } = edit.to;
      return changeObjects(map, [edit.id], (object) => ({ ...object, left, top, width, height }));
    }
    case 'delete': {
      const ids = new Set(edit.ids);
      const objects = map.objects.filter(({ id }) => !ids.has(id));
      return objects.length === map.objects.length ? map : { ...map, objects };
    }
    case 'setProperty':
      return changeObjects(map, edit.ids, (object) => ({
        ...object,
        properties: withProperty(object.properties, edit.name, edit.value),
      }));
    case 'setMapProperty': {
      const properties = withProperty(map.properties, edit.name, edit.value);
      return isSame(properties, map.properties) ? map : { ...map, properties };
    }
    case 'resizeMap':
      return resizeMap(map, edit.area);
  }
}

function add(map: MapContent, added: readonly NewObject[]): MapContent {
  if (added.length === 0 || map.objects.length + added.length > maxObjects) return map;
  const objects = added.map(({ type, left, top, width, height, properties = {}, name, layer }, index) => ({
    id: map.nextId + index,
    type,
    left,
    top,
    width,
    height,
    properties,
    ...(name ? { name } : {}),
    layer: layer ?? layerFor(type, map),
  }));
  const missing = [...new Set(objects.map(({ layer }) => layer))]
    .filter((name) => !map.layers.some((layer) => layer.name === name))
    .map((name) => standardLayers.find((layer) => layer.name === name) ?? { name, visible: true });
  return {
    ...map,
    objects: [...map.objects, ...objects],
    layers: [...map.layers, ...missing],
    nextId: map.nextId + added.length,
  };
}

/** Layers matter only in Tiled, where it helps to find an object beside others of its type. */
function layerFor(type: string, { objects }: MapContent): string {
  return objects.find((object) => object.type === type)?.layer ?? (type === 'waypoint' ? 'Route' : 'Props');
}

function changeObjects(
  map: MapContent,
  ids: readonly number[],
  change: (object: MapObject) => MapObject,
): MapContent {
  const chosen = new Set(ids);
  const objects = map.objects.map((object) => {
    if (!chosen.has(object.id)) return object;
    const changed = change(object);
    return isSame(changed, object) ? object : changed;
  });
  return objects.every((object, index) => object === map.objects[index]) ? map : { ...map, objects };
}

function moved(object: MapObject, x: number, y: number): MapObject {
  return { ...object, left: object.left + x, top: object.top + y };
}

function withProperty(properties: Properties, name: string, value: string | undefined): Properties {
  if (value !== undefined) return { ...properties, [name]: value };
  return Object.fromEntries(Object.entries(properties).filter(([other]) => other !== name));
}

/** An object that is left outside stays, and is marked as a problem, so that nothing vanishes unseen. */
function resizeMap(map: MapContent, area: CellArea): MapContent {
  const { column, row, columns, rows } = area;
  const fits = [columns, rows].every((side) => Number.isInteger(side) && side >= 1 && side <= maxSide);
  if (!fits || (column === 0 && row === 0 && columns === map.columns && rows === map.rows)) return map;
  const objects = map.objects.map((object) => moved(object, -column * tileSize, -row * tileSize));
  return { ...map, ...cutOut(map, area), objects };
}
