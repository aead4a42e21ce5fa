import { basename, normalize } from 'pathe';
import { formatReplay } from '#game/replay/format';
import { hashOf } from '#game/replay/hash';
import { parseReplay, ReplayError } from '#game/replay/parse';
import type { Replay } from '#game/replay/replay';
import type { World } from '#game/world/world';
import { isMapFile } from '#level/map-files';
import { besideReplay, mapNameOf } from '#shared/custom-level';
import { customPrefix, type Host, type OpenedReplay } from '#shared/host';

interface Notices {
  tell(text: string): void;
}

/** What watching a replay needs of the app. */
interface ReplayViewer {
  readonly host: Pick<Host, 'listCustomLevels' | 'readCustomLevel' | 'openReplay'>;
  readonly screens: { send(event: 'travel', request: { id: string; replay: Replay }): unknown };
  readonly notices: Notices;
}

interface RecordedRun {
  readonly world: World;
  toReplay(): Replay;
}

/**
 * The id of a replay's level, or undefined if its map is nowhere. A map is sought beside the replay, as the
 * command does, and then among the player's own: by path, and failing that by file name.
 */
async function findLevel({ host }: ReplayViewer, level: string): Promise<string | undefined> {
  if (!isMapFile(level)) return level.toLowerCase();
  const path = normalize(level);
  const beside = customPrefix + besideReplay + path;
  if (!('missing' in (await host.readCustomLevel(beside)))) return beside;
  const own = (await host.listCustomLevels()).map(({ id }) => id);
  return (
    own.find((id) => id === customPrefix + path) ??
    own.find((id) => basename(mapNameOf(id)) === basename(path))
  );
}

export async function watchReplay(app: ReplayViewer, { name, text }: OpenedReplay): Promise<void> {
  try {
    const replay = parseReplay(text);
    const id = await findLevel(app, replay.level);
    if (id === undefined) {
      app.notices.tell(
        `${name} was recorded on the map ${basename(replay.level)}, which is missing. Drop the two files on the window together.`,
      );
    } else app.screens.send('travel', { id, replay });
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    app.notices.tell(`${name}, ${error.message}`);
  }
}

export async function chooseReplay(app: ReplayViewer): Promise<void> {
  const opened = await app.host.openReplay();
  if (opened) await watchReplay(app, opened);
}

export async function saveReplay(
  { host, notices }: { readonly host: Pick<Host, 'saveReplay'>; readonly notices: Notices },
  run: RecordedRun,
): Promise<void> {
  const text = formatReplay({ ...run.toReplay(), hash: hashOf(run.world) });
  const file = await host.saveReplay(run.world.level.id, text);
  if (file !== null) notices.tell(`Replay saved as ${file}`);
}
