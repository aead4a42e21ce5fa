import type { JSX } from 'preact';
import type { CustomLevel, Host } from '#host/host';
import { bestTimesOn } from '#saves/records';
import { Button, ConfirmButton, Icon, Row } from '#ui';
import { t } from '#words';
import { MarkedTime } from '../best-time';
import { useProof } from '../sharing/use-proof';
import { useLoaded } from '../use-loaded';
import { formatTime } from '../wording';
import type { LevelListProps } from './level-tile';
import { OpenLevelButton } from './open-level-button';

interface OwnLevelProps extends LevelListProps {
  readonly host: Pick<Host, 'deleteLevel'>;
  readonly hasFolder: boolean;
  readonly file: CustomLevel;
}

/** One of the player's levels, by the name that its map gives it. Its file tells namesakes apart. */
export function OwnLevel({ screens, profile, library, host, hasFolder, file }: OwnLevelProps): JSX.Element {
  const { id } = file;
  const loaded = useLoaded(() => library.load(id), file);
  const { level, authorsRun } = loaded && 'level' in loaded ? loaded : {};
  const proof = useProof(level, authorsRun);
  const name = level?.name ?? file.name;
  const [time] = level ? bestTimesOn(profile.progress, level) : [];
  const values = { file: file.name };
  const question = hasFolder
    ? t('Delete {file}? A file in the levels folder goes to the trash. Any other stays where it is.', values)
    : t('Delete {file}? It goes from this browser for good.', values);
  return (
    <Row>
      <OpenLevelButton
        screens={screens}
        profile={profile}
        id={id}
        level={level}
        class="field custom-level"
        label={name}
        hint={
          proof ? t('{name}. Proved by its author in {time}', { name, time: formatTime(proof.ticks) }) : name
        }
      >
        <span class="label">{name}</span>
        {proof && (
          <span class="proof">
            <Icon name="tick" /> {t('Proved')}
          </span>
        )}
        <span class="file">{loaded && (level ? file.name : t('Has problems'))}</span>
        {time && <MarkedTime time={time} />}
      </OpenLevelButton>
      <Button label={t('Edit {file}', values)} onPress={() => screens.send('travel', { edit: id })}>
        {t('Edit')}
      </Button>
      <ConfirmButton
        label={t('Delete {file}', values)}
        verb={t('Delete')}
        question={question}
        onPress={() => void host.deleteLevel(id)}
      >
        {t('Delete')}
      </ConfirmButton>
    </Row>
  );
}
