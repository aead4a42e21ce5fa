import { MapFault } from '../problem';
import type { TiledProperty } from './document';

/** A property's value as text. Throws if what the file stores is not the value that Tiled shows. */
export function textOf({ type, propertytype, value }: TiledProperty): string {
  const remedy = 'Remove it, and add it again as a string, a number or a bool.';
  if (type === 'object') throw new MapFault('is a reference to an object.', remedy);
  if (type === 'class' || type === 'list') throw new MapFault(`is a ${type}.`, remedy);
  if (typeof value === 'object') throw new MapFault('is not a single value.', remedy);
  if (type === 'int' && propertytype !== '') {
    throw new MapFault(
      'is an enum that is saved as a number.',
      'In the Custom Types Editor, set it to be saved as a string.',
    );
  }
  const text = String(value).trim();
  return type === 'bool' ? String(!/^(0|false|)$/i.test(text)) : text;
}
