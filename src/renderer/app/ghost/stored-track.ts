import type { Host } from '#host/host';
import type { Level } from '#level/level';
import { messageOf } from '#shared/message-of';
import { fits } from './fit';
import { type GhostTrack, parseTrack } from './track';

export type GhostStore = Pick<Host, 'loadGhost' | 'saveGhost' | 'log'>;

/** Resolves to nothing if the ghost is missing or damaged, or does not fit the level. */
export async function loadTrack(
  host: GhostStore,
  level: Level,
  name: string,
): Promise<GhostTrack | undefined> {
  try {
    const text = await host.loadGhost(name);
    const track = text === null ? [] : await parseTrack(text);
    if (fits(track, level)) return track;
  } catch (error) {
    await host.log('warn', `The ghost of ${level.id} is left out: ${messageOf(error)}`);
  }
  return undefined;
}
