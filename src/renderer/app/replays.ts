import { basename, normalize } from 'pathe';
import { formatReplay } from '#game/replay/format';
import { hashOf } from '#game/replay/hash';
import { parseReplay, ReplayError } from '#game/replay/parse';
import type { Run } from '#game/timeline/run';
import type { Host, OpenedReplay } from '#host/host';
import { besideReplay, customPrefix, mapNameOf } from '#level/level-id';
import { isMapFile } from '#level/map-files';
import type { Screens } from '#screens/chart';
import { t } from '#words';
import type { Notices } from './notices';

/** Opens and saves replays through the host. */
export class ReplayFiles {
  constructor(
    private readonly host: Pick<Host, 'listCustomLevels' | 'readCustomLevel' | 'openReplay' | 'saveReplay'>,
    private readonly screens: Pick<Screens, 'send'>,
    private readonly notices: Pick<Notices, 'tell'>,
  ) {}

  async watch({ name, text }: OpenedReplay): Promise<void> {
    try {
      const replay = parseReplay(text);
      const id = await this.findLevel(replay.level);
      if (id === undefined) {
        this.notices.tell(
          t(
            '{file} was recorded on the map {map}, which is missing. Drop the two files on the window together.',
            { file: name, map: basename(replay.level) },
          ),
        );
      } else this.screens.send('travel', { id, replay });
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      this.notices.tell(t('{file}, {problem}', { file: name, problem: error.message }));
    }
  }

  async choose(): Promise<void> {
    const opened = await this.host.openReplay();
    if (opened) await this.watch(opened);
  }

  async save(run: Run): Promise<void> {
    const text = formatReplay({ ...run.toReplay(), hash: hashOf(run.world) });
    const file = await this.host.saveReplay(run.level.id, text);
    if (file !== null) this.notices.tell(t('Replay saved as {file}', { file }));
  }

  /**
   * The id of a replay's level, or undefined if its map is nowhere. A map is sought beside the replay, as the
   * command does, and then among the player's own: by path, and failing that by file name.
   */
  private async findLevel(level: string): Promise<string | undefined> {
    if (!isMapFile(level)) return level.toLowerCase();
    const path = normalize(level);
    const beside = customPrefix + besideReplay + path;
    if (!('missing' in (await this.host.readCustomLevel(beside)))) return beside;
    const own = (await this.host.listCustomLevels()).map(({ id }) => id);
    return (
      own.find((id) => id === customPrefix + path) ??
      own.find((id) => basename(mapNameOf(id)) === basename(path))
    );
  }
}
