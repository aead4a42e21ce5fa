import { basename } from 'pathe';
import { customPrefix, type OpenedReplay } from '../../shared/host';
import { isMapFile } from '../../shared/level/map-files';
import { parseReplay, ReplayError } from '../game/replay/parse';
import type { App } from './app';

/** The game never learns a replay's folder, so it looks for a map among the player's own: by path, then by name. */
async function levelId({ host }: App, level: string): Promise<string> {
  if (!isMapFile(level)) return level;
  const id = customPrefix + level;
  const own = (await host.listCustomLevels()).map((each) => each.id);
  const isNamesake = (other: string): boolean =>
    basename(other.slice(customPrefix.length)) === basename(level);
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
