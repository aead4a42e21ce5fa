import type { OpenedReplay } from '#host/host';
import type { Profile } from '#host/profile';
import type { Level } from '#level/level';
import { customPrefix } from '#level/level-id';
import { versionOf } from '#saves/level-version';
import { progressIn } from '#saves/progress';
import { recordsOn } from '#saves/records';
import type { GhostChoice } from '#saves/settings';
import { checkRun } from '#screens/sharing/check-run';
import { formatTime } from '#screens/wording';
import type { HeroPose } from '#view/cast/hero/pose';
import { t } from '#words';
import type { Library } from '../library';
import { categoryOf } from '../run-saver';
import { readFriendsRun } from './friends-run';
import { tracker } from './played-track';
import { ghostToRace, Race } from './race';
import { type GhostStore, loadTrack } from './stored-track';
import { formatTrack, type GhostTrack } from './track';

interface RivalsParts {
  readonly host: GhostStore;
  readonly library: Pick<Library, 'route'>;
  readonly profile: Pick<Profile, 'settings' | 'progress' | 'record' | 'adjust'>;
  readonly tell: (text: string, topic?: string) => void;
}

type Other = Exclude<GhostChoice, 'none' | 'best'>;

/** The ghosts that one run of a level can race. Where the chosen one is not to be had, the player's best runs. */
export class Rivals {
  readonly race: Race;
  /** Each is made when it is first chosen, and is undefined once it is known to be missing. */
  private readonly others = new Map<Other, GhostTrack | undefined>();
  private readonly ended = new AbortController();

  constructor(
    private readonly parts: RivalsParts,
    private readonly level: Level,
    private readonly authorsRun?: string,
  ) {
    const { progress, settings } = parts.profile;
    this.race = new Race(parts.host, level, ghostToRace(progress, level, categoryOf(settings.assists)));
  }

  /** One of the game's routes gives every puzzle away, so it waits until the level has been finished. */
  get hasRoute(): boolean {
    const { id } = this.level;
    if (id.startsWith(customPrefix)) return this.authorsRun !== undefined;
    return progressIn(this.parts.profile.progress, id).finished;
  }

  ghostAt(ticks: number): HeroPose | undefined {
    const choice = this.parts.profile.settings.hud.ghost;
    if (choice === 'none') return undefined;
    if (choice === 'best') return this.race.ghostAt(ticks);
    if (!this.others.has(choice)) void (choice === 'route' ? this.prepareRoute() : this.prepareFriend());
    const track = this.others.get(choice);
    return track ? track[ticks - 1] : this.race.ghostAt(ticks);
  }

  /** Keeps a replay as the level's friend's ghost and chooses it, or tells the player what is wrong with it. */
  async befriend(opened: OpenedReplay): Promise<void> {
    const { level, ended } = this;
    const { host, profile, tell } = this.parts;
    const run = await readFriendsRun(level, opened, ended.signal);
    if (ended.signal.aborted) return;
    if ('failure' in run) return tell(run.failure, 'friend');
    const { track, category } = run;
    const { name } = opened;
    const version = versionOf(level);
    const ghost = `${level.id} ${version} friend`;
    await host.saveGhost(ghost, await formatTrack(track));
    this.others.set('friend', track);
    const friend = { name, category, ticks: track.length, ghost };
    profile.record({ type: 'friend', level: level.id, version, friend });
    profile.adjust('hud', { ghost: 'friend' });
    tell(t('You are racing {name}, which takes {time}.', { name, time: formatTime(track.length) }), 'friend');
  }

  end(): void {
    this.race.end();
    this.ended.abort();
  }

  /** The route is played out of sight, faster than the player can follow, and its ghost is shown as it grows. */
  private async prepareRoute(): Promise<void> {
    const { level, others, ended } = this;
    const { track, follow } = tracker();
    others.set('route', track);
    const route = this.hasRoute ? (this.authorsRun ?? (await this.parts.library.route(level.id))) : undefined;
    const ticks = route && (await checkRun(level, route, ended.signal, follow));
    if (!ticks) others.set('route', undefined);
  }

  private async prepareFriend(): Promise<void> {
    const { level, others } = this;
    const { host, profile } = this.parts;
    const { friend } = recordsOn(profile.progress, level);
    const pending: GhostTrack = [];
    others.set('friend', pending);
    const track = friend ? await loadTrack(host, level, friend.ghost) : undefined;
    // The player may have given the level another meanwhile.
    if (others.get('friend') === pending) others.set('friend', track);
  }
}
