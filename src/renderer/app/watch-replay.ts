import { customPrefix, type OpenedReplay } from '../../shared/host';
import { isMapFile } from '../../shared/level/map-files';
import { parseReplay, ReplayError } from '../game/replay/parse';
import type { App } from './app';

/** The game never learns a replay's folder, so it looks for a map given by its path among the player's own. */
function levelId(level: string): string {
  return isMapFile(level) && !level.startsWith(customPrefix)
    ? customPrefix + level.replace(/^.*[/\\]/, '')
    : level;
}

export function watchReplay({ screens, notices }: App, { name, text }: OpenedReplay): void {
  try {
    const replay = parseReplay(text);
    screens.send('travel', { id: levelId(replay.level), replay });
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    notices.tell(`${name}, ${error.message}`);
  }
}

export async function chooseReplay(app: App): Promise<void> {
  const opened = await app.host.openReplay();
  if (opened) watchReplay(app, opened);
}
