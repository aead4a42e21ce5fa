import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import './workshop.css';
import type { CustomLevel, Host } from '#host/host';
import { trialIds } from '#level/trials';
import { progressIn } from '#saves/progress';
import { bestTimesOn } from '#saves/records';
import { Button, Heading, Icon, Note, Scroll } from '#ui';
import { paintLevelMap } from '../art/level-map';
import { Picture } from '../art/picture';
import { MarkedTime } from '../best-time';
import { useLoaded } from '../use-loaded';
import type { LevelListProps } from './level-tile';
import { OpenLevelButton } from './open-level-button';

export interface WorkshopProps extends LevelListProps {
  readonly host: Pick<Host, 'on' | 'listCustomLevels' | 'openLevelsFolder'>;
  /** The web build has no levels folder. */
  readonly hasFolder: boolean;
}

/** One of the player's levels, by the name that its map gives it. Its file tells namesakes apart. */
function Entry({
  screens,
  profile,
  library,
  file,
}: LevelListProps & { readonly file: CustomLevel }): JSX.Element {
  const loaded = useLoaded(() => library.load(file.id), file);
  const level = loaded && 'level' in loaded ? loaded.level : undefined;
  const name = level?.name ?? file.name;
  const [time] = level ? bestTimesOn(profile.progress, level) : [];
  return (
    <OpenLevelButton
      screens={screens}
      profile={profile}
      id={file.id}
      level={level}
      class="field custom-level"
      label={name}
      hint={name}
    >
      <span class="label">{name}</span>
      <span class="file">{loaded && (level ? file.name : 'Has problems')}</span>
      {time && <MarkedTime time={time} />}
    </OpenLevelButton>
  );
}

function Training({ screens, profile, library }: LevelListProps): JSX.Element {
  const loaded = useLoaded(() => library.load('training'), library);
  const level = loaded && 'level' in loaded ? loaded.level : undefined;
  return (
    <OpenLevelButton
      screens={screens}
      profile={profile}
      id="training"
      level={level}
      class="tile training"
      hint="Every move, and one of every prop and enemy"
    >
      <span class="window">
        {level && <Picture class="map" paint={() => paintLevelMap(level, 558, 72)} />}
        <span class="name">Training</span>
      </span>
    </OpenLevelButton>
  );
}

function Trial({ screens, profile, library, id }: LevelListProps & { readonly id: string }): JSX.Element {
  const loaded = useLoaded(() => library.load(id), id);
  const level = loaded && 'level' in loaded ? loaded.level : undefined;
  const number = trialIds.indexOf(id) + 1;
  return (
    <OpenLevelButton
      screens={screens}
      profile={profile}
      id={id}
      level={level}
      class="tile trial"
      label={`Trial ${number}`}
      hint={[`Trial ${number}`, level?.name].filter(Boolean).join(': ')}
    >
      <span class="window">
        {level && <Picture class="map" paint={() => paintLevelMap(level, 49, 28)} />}
      </span>
      <span class="record">
        {number}
        {progressIn(profile.progress, id).finished && <Icon name="tick" />}
      </span>
    </OpenLevelButton>
  );
}

/** The training ground, the trials, and the levels that the player has made or been given. */
export function Workshop({ host, hasFolder, ...list }: WorkshopProps): JSX.Element {
  const [change, setChange] = useState<unknown>();
  useEffect(() => host.on('levels-changed', setChange), []);
  const levels = useLoaded(() => host.listCustomLevels(), change);
  return (
    <Scroll>
      <Heading>Practice</Heading>
      <Training {...list} />
      <div class="tiles trials">
        {trialIds.map((id) => (
          <Trial key={id} {...list} id={id} />
        ))}
      </div>
      <Heading>Your levels</Heading>
      {levels?.map((file) => (
        <Entry key={file.id} {...list} file={file} />
      ))}
      {hasFolder && (
        <Button
          class="field"
          hint="It holds a starter map to copy."
          onPress={() => void host.openLevelsFolder()}
        >
          Open the levels folder
        </Button>
      )}
      <Note>
        Make a level in the Tiled map editor, and drop its file on this window to play it.
        {hasFolder && ' Maps in the levels folder are listed here, and reload as you save them.'}
      </Note>
    </Scroll>
  );
}
