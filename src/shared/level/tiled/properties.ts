import { msg, t } from '#words';
import { PropertyFault } from '../problem';
import type { TiledProperty } from './document';

export const retype = msg('Remove it, and add it again as a string, a number or a bool.');

/** A property's value as text. Throws if it has no single value. */
export function textOf({ type, value }: TiledProperty): string {
  if (type === 'class' || type === 'list')
    throw new PropertyFault(
      type === 'class' ? msg('{subject} is a class.') : msg('{subject} is a list.'),
      t(retype),
    );
  if (typeof value === 'object') throw new PropertyFault(msg('{subject} is not a single value.'), t(retype));
  const text = String(value).trim();
  return type === 'bool' ? String(!/^(0|false|)$/i.test(text)) : text;
}

/** What a property is, if Tiled shows a name for it and stores a number. */
export function numberedKindOf({ type, propertytype }: TiledProperty): string | undefined {
  if (type === 'object') return t('a reference to an object');
  return type === 'int' && propertytype !== '' ? t('an enum that is saved as a number') : undefined;
}
