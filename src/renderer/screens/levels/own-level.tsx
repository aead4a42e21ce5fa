import type { JSX } from 'preact';
import type { CustomLevel, Host } from '#host/host';
import { bestTimesOn } from '#saves/records';
import { Button, ConfirmButton, Icon, Row } from '#ui';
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
  const fate = hasFolder
    ? 'A file in the levels folder goes to the trash. Any other stays where it is.'
    : 'It goes from this browser for good.';
  return (
    <Row>
      <OpenLevelButton
        screens={screens}
        profile={profile}
        id={id}
        level={level}
        class="field custom-level"
        label={name}
        hint={proof ? `${name}. Proved by its author in ${formatTime(proof.ticks)}` : name}
      >
        <span class="label">{name}</span>
        {proof && (
          <span class="proof">
            <Icon name="tick" /> Proved
          </span>
        )}
        <span class="file">{loaded && (level ? file.name : 'Has problems')}</span>
        {time && <MarkedTime time={time} />}
      </OpenLevelButton>
      <Button label={`Edit ${file.name}`} onPress={() => screens.send('travel', { edit: id })}>
        Edit
      </Button>
      <ConfirmButton
        label={`Delete ${file.name}`}
        verb="Delete"
        question={`Delete ${file.name}? ${fate}`}
        onPress={() => void host.deleteLevel(id)}
      >
        Delete
      </ConfirmButton>
    </Row>
  );
}
