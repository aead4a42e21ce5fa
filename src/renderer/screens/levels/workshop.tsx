import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import './workshop.css';
import type { Host } from '#host/host';
import { trialIds } from '#level/trials';
import { progressIn } from '#saves/progress';
import { Button, Heading, Icon, Note, Row, Scroll } from '#ui';
import { paintLevelMap } from '../art/level-map';
import { Picture } from '../art/picture';
import { PasteDialog } from '../sharing/paste-dialog';
import { useLoaded } from '../use-loaded';
import type { LevelListProps } from './level-tile';
import { OpenLevelButton } from './open-level-button';
import { OwnLevel } from './own-level';

export interface WorkshopProps extends LevelListProps {
  readonly host: Pick<
    Host,
    'on' | 'listCustomLevels' | 'openLevelsFolder' | 'deleteLevel' | 'pasteCode' | 'addLevelFromCode'
  >;
  /** The web build has no levels folder. */
  readonly hasFolder: boolean;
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
  const [isPasting, setPasting] = useState(false);
  const stopPasting = (): void => setPasting(false);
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
      <Row>
        <Button hint="Play a level that someone has shared." onPress={() => setPasting(true)}>
          Paste a code
        </Button>
      </Row>
      {isPasting && (
        <PasteDialog
          host={host}
          onClose={stopPasting}
          onAdded={({ id }) => {
            stopPasting();
            list.screens.send('travel', { id });
          }}
        />
      )}
      {levels?.map((file) => (
        <OwnLevel key={file.id} {...list} host={host} hasFolder={hasFolder} file={file} />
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
