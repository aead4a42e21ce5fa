import type { JSX } from 'preact';
import type { Profile } from '#host/profile';
import { nameOfLevel } from '#level/level-words';
import { trialSetOf } from '#level/trials';
import { type Progress, progressIn } from '#saves/progress';
import { bestTimesOn, cogChecklist } from '#saves/records';
import { mayEnter } from '#saves/trial-progress';
import { Icon } from '#ui';
import { inSequence, t } from '#words';
import { paintLevelMap } from '../art/level-map';
import { Picture } from '../art/picture';
import { MarkedTime } from '../best-time';
import { LevelMedal } from '../medals/medal';
import type { LevelSource, MenuProps } from '../menu-props';
import { Cogs } from '../tally';
import { ParRecord } from '../trials/par';
import { priceOf } from '../trials/wording';
import { useLoaded } from '../use-loaded';
import { placeAndName, placeOf } from '../wording';
import { OpenLevelButton } from './open-level-button';

const mapWidth = 106;
const mapHeight = 48;

export interface LevelListProps extends Pick<MenuProps, 'screens'> {
  readonly profile: Pick<Profile, 'settings' | 'progress' | 'record'>;
  readonly library: LevelSource;
}

interface TileProps extends LevelListProps {
  readonly id: string;
  readonly first: boolean;
}

function howToOpen(id: string, progress: Progress): string {
  const set = trialSetOf(id);
  if (!set) return t('Finish the level before it, or turn on Level skip among the assists in Settings.');
  return inSequence([priceOf(set, progress), t('Cogs are hidden in the campaign, and are never spent.')]);
}

export function LevelTile({ screens, profile, library, id, first }: TileProps): JSX.Element {
  const { progress, settings } = profile;
  const open = settings.assists.levelSkip || mayEnter(progress, id);
  const loaded = useLoaded(async () => (open ? library.load(id) : undefined), open);
  const level = loaded && 'level' in loaded ? loaded.level : undefined;
  const { finished, skipped } = progressIn(progress, id);
  const [time] = level ? bestTimesOn(progress, level) : [];
  const standing = finished ? <Icon name="tick" label={t('Finished')} /> : skipped && t('Skipped');
  return (
    <OpenLevelButton
      screens={screens}
      profile={profile}
      id={id}
      level={level}
      class="tile"
      isDetailed
      first={first}
      label={placeOf(id)}
      disabled={!open}
      hint={open ? placeAndName(placeOf(id) ?? id, level) : howToOpen(id, progress)}
    >
      <span class="window">
        {level && <Picture class="map" paint={() => paintLevelMap(level, mapWidth, mapHeight)} />}
        {!open && <Icon name="lock" scale={2} />}
        {level && <span class="name">{nameOfLevel(level)}</span>}
        {level && <LevelMedal progress={progress} level={level} />}
      </span>
      <span class="record">
        <Cogs found={level ? cogChecklist(progress, level) : []} />
        {level && <ParRecord progress={progress} level={level} />}
        {time ? <MarkedTime time={time} /> : standing}
      </span>
    </OpenLevelButton>
  );
}
