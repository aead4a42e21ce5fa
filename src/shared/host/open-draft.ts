import { Draft } from '#editing/draft';
import { detached, newMap, titleOf } from '#editing/map-content';
import { kinds } from '#game/world/kinds';
import { formatList, inSequence, msgIn, t } from '#words';
import type { Host, OpenedMap } from './host';
import { LevelSaver } from './level-saver';

export interface EditRequest {
  /** The id of a level, or null for a new one. */
  readonly edit: string | null;
  /** Leaves the level as it is. The game's own levels are always copied. */
  readonly copy?: boolean;
}

export type OpenedDraft =
  | { readonly draft: Draft; readonly saver: LevelSaver; readonly notice?: string }
  | { readonly problems: readonly string[] };

const mostNamed = 3;

/** Opens a level for editing. It is saved over its own file only if that would lose nothing. */
export async function openDraft(
  { edit, copy = false }: EditRequest,
  host: Pick<Host, 'saveMap'>,
  library: { openMap(id: string): Promise<OpenedMap> },
): Promise<OpenedDraft> {
  if (edit === null) {
    const draft = new Draft(newMap(t('New level'), 1), kinds);
    return { draft, saver: new LevelSaver(draft, host) };
  }
  const opened = await library.openMap(edit);
  if ('problems' in opened) return opened;
  const { map, notKept, stored } = opened;
  if (stored && !copy && notKept.length === 0) {
    const draft = new Draft(map, kinds);
    return { draft, saver: new LevelSaver(draft, host, stored) };
  }
  const properties = { ...map.properties, name: t('{name} (copy)', { name: titleOf(map) }) };
  const draft = new Draft({ ...detached(map), properties }, kinds);
  const features = [
    ...notKept.slice(0, mostNamed),
    ...(notKept.length > mostNamed ? [t(msgIn('end of a list', 'more'))] : []),
  ];
  const reason =
    notKept.length > 0
      ? t('It has what only Tiled keeps: {list}.', { list: formatList(features, 'none') })
      : '';
  const notice = inSequence([t('You are editing a copy, and the original stays as it is.'), reason]);
  return { draft, saver: new LevelSaver(draft, host), notice };
}
