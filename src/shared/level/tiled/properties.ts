import { MapFault } from '../problem';
import type { TiledProperty } from './document';

export const retype = 'Remove it, and add it again as a string, a number or a bool.';

/** A property's value as text. Throws if it has no single value. */
export function textOf({ type, value }: TiledProperty): string {
  if (type === 'class' || type === 'list') throw new MapFault(`is a ${type}.`, retype);
  if (typeof value === 'object') throw new MapFault('is not a single value.', retype);
  const text = String(value).trim();
  return type === 'bool' ? String(!/^(0|false|)$/i.test(text)) : text;
}

/** What a property is, if Tiled shows a name for it and stores a number. */
export function numberedKindOf({ type, propertytype }: TiledProperty): string | undefined {
  if (type === 'object') return 'a reference to an object';
  return type === 'int' && propertytype !== '' ? 'an enum that is saved as a number' : undefined;
}
