import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import './workshop.css';
import type { Host } from '#host/host';
import { Button, Heading, Note, Row, Scroll } from '#ui';
import { t } from '#words';
import { paintLevelMap } from '../art/level-map';
import { Picture } from '../art/picture';
import type { Destination } from '../journey';
import { PasteDialog } from '../sharing/paste-dialog';
import { useLoaded } from '../use-loaded';
import { CopyDialog } from './copy-dialog';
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
      hint={t('Every move, and one of every prop and enemy')}
    >
      <span class="window">
        {level && <Picture class="map" paint={() => paintLevelMap(level, 558, 28)} />}
        <span class="name">{t('Training')}</span>
      </span>
    </OpenLevelButton>
  );
}

/** The training ground, and the levels that the player has made or been given. */
export function Workshop({ host, hasFolder, ...list }: WorkshopProps): JSX.Element {
  const [change, setChange] = useState<unknown>();
  useEffect(() => host.on('levels-changed', setChange), []);
  const levels = useLoaded(() => host.listCustomLevels(), change) ?? [];
  const [dialog, setDialog] = useState<'copy' | 'paste'>();
  const close = (): void => setDialog(undefined);
  const travel = (destination: Destination): void => {
    close();
    list.screens.send('travel', destination);
  };
  return (
    <Scroll>
      <Heading>{t('Practice')}</Heading>
      <Training {...list} />
      <Heading>{t('Your levels')}</Heading>
      <Row>
        <Button
          hint={t('Build a level, starting from an empty room.')}
          onPress={() => travel({ edit: null })}
        >
          {t('New level')}
        </Button>
        <Button
          hint={t("Start from one of your levels, or one of the game's.")}
          onPress={() => setDialog('copy')}
        >
          {t('Edit a copy')}
        </Button>
        <Button hint={t('Play a level that someone has shared.')} onPress={() => setDialog('paste')}>
          {t('Paste a code')}
        </Button>
      </Row>
      {levels.map((file) => (
        <OwnLevel key={file.id} {...list} host={host} hasFolder={hasFolder} file={file} />
      ))}
      {hasFolder && (
        <Button
          class="field"
          hint={t('Your levels are files there, which Tiled opens too.')}
          onPress={() => void host.openLevelsFolder()}
        >
          {t('Open the levels folder')}
        </Button>
      )}
      <Note>{t("Drop a map's file on this window to play it.")}</Note>
      {dialog === 'copy' && (
        <CopyDialog
          {...list}
          own={levels}
          onChoose={(edit) => travel({ edit, copy: true })}
          onClose={close}
        />
      )}
      {dialog === 'paste' && <PasteDialog host={host} onAdded={({ id }) => travel({ id })} onClose={close} />}
    </Scroll>
  );
}
