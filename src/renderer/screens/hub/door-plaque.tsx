import type { JSX } from 'preact';
import './hub.css';
import type { Input } from '#input/input';
import { nameOfLevel } from '#level/level-words';
import { trialSetOf } from '#level/trials';
import type { Progress } from '#saves/progress';
import { bestTimesOn, checkpointOn, cogChecklist } from '#saves/records';
import { Icon } from '#ui';
import { msgIn, t } from '#words';
import { MarkedTime } from '../best-time';
import { LevelMedal } from '../medals/medal';
import type { LevelSource } from '../menu-props';
import { Prompt } from '../prompts/prompt';
import { Cogs } from '../tally';
import { ParRecord } from '../trials/par';
import { priceOf } from '../trials/wording';
import { useLoaded } from '../use-loaded';
import { placeOf } from '../wording';

interface DoorPlaqueProps {
  readonly input: Input;
  readonly library: LevelSource;
  readonly progress: Progress;
  readonly id: string;
  readonly isOpen: boolean;
}

/** What is known of the level beyond a door. Give it a key, so that another door starts afresh. */
export function DoorPlaque({ input, library, progress, id, isOpen }: DoorPlaqueProps): JSX.Element {
  const loaded = useLoaded(() => library.load(id), id);
  const level = loaded && 'level' in loaded ? loaded.level : undefined;
  const cogs = level ? cogChecklist(progress, level) : [];
  const [time] = level ? bestTimesOn(progress, level) : [];
  const set = trialSetOf(id);
  const place = placeOf(id);
  return (
    <div class="plaque door-plaque" data-door={id} data-announce={loaded && 'offer'}>
      {place && <small>{place}</small>}
      <strong>{level ? nameOfLevel(level) : loaded ? id : '...'}</strong>
      {(cogs.length > 0 || time || level?.par !== undefined) && (
        <p>
          {cogs.length > 0 && <Cogs found={cogs} />}
          {level && <LevelMedal progress={progress} level={level} />}
          {level && <ParRecord progress={progress} level={level} />}
          {time && <MarkedTime time={time} />}
        </p>
      )}
      {isOpen ? (
        <p>
          <Prompt input={input} action="up" />
          {level && checkpointOn(progress, level) ? t(msgIn('saved game', 'Continue')) : t('Go in')}
        </p>
      ) : (
        <p class="locked">
          <Icon name="lock" /> {set ? priceOf(set, progress) : t('Locked')}
        </p>
      )}
    </div>
  );
}
