import { basename } from 'pathe';
import { formatReplay } from '#game/replay/format';
import { hashOf } from '#game/replay/hash';
import { parseReplay, ReplayError } from '#game/replay/parse';
import { isMapFile } from '#level/map-files';
import { mapNameOf } from '#shared/custom-level';
import { customPrefix, type OpenedReplay } from '#shared/host';
import type { App } from './app';
import type { Run } from './run';

/** A map is sought among the player's own, by path and then by name. Failing that, the desktop looks beside the replay. */
async function levelId({ host }: App, level: string): Promise<string> {
  if (!isMapFile(level)) return level;
  const id = customPrefix + level;
  const own = (await host.listCustomLevels()).map((each) => each.id);
  const isNamesake = (other: string): boolean => basename(mapNameOf(other)) === basename(level);
  return own.includes(id) ? id : (own.find(isNamesake) ?? id);
}

export async function watchReplay(app: App, { name, text }: OpenedReplay): Promise<void> {
  try {
    const replay = parseReplay(text);
    app.screens.send('travel', { id: await levelId(app, replay.level), replay });
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    app.notices.tell(`${name}, ${error.message}`);
  }
}

export async function chooseReplay(app: App): Promise<void> {
  const opened = await app.host.openReplay();
  if (opened) await watchReplay(app, opened);
}

export async function saveReplay({ host, notices }: App, run: Run): Promise<void> {
  const text = formatReplay({ ...run.toReplay(), hash: hashOf(run.world) });
  const file = await host.saveReplay(run.level.id, text);
  if (file !== null) notices.tell(`Replay saved as ${file}`);
}
