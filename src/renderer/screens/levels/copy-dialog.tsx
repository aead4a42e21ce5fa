import type { JSX } from 'preact';
import type { CustomLevel } from '#host/host';
import { campaignOrder } from '#level/campaign';
import { duetIds } from '#level/duets';
import { nameOfLevel } from '#level/level-words';
import { trialIds } from '#level/trials';
import { mayEnter } from '#saves/trial-progress';
import { Button, Dialog, Row, Scroll } from '#ui';
import { t } from '#words';
import { useLoaded } from '../use-loaded';
import { placeOf } from '../wording';
import type { LevelListProps } from './level-tile';

interface CopyDialogProps extends Pick<LevelListProps, 'profile' | 'library'> {
  readonly own: readonly CustomLevel[];
  readonly onChoose: (id: string) => void;
  readonly onClose: () => void;
}

interface OriginalProps extends Pick<CopyDialogProps, 'library' | 'onChoose'> {
  readonly id: string;
  /** Where the level comes from: its file, or its place in the game. */
  readonly source: string;
}

function Original({ id, source, library, onChoose }: OriginalProps): JSX.Element {
  const loaded = useLoaded(() => library.load(id), id);
  return (
    <Button class="field custom-level" onPress={() => onChoose(id)}>
      <span class="label">{loaded && 'level' in loaded ? nameOfLevel(loaded.level) : source}</span>
      <span class="file">{source}</span>
    </Button>
  );
}

/** Asks which level to start from. One that the player has yet to reach is left out, so as not to spoil it. */
export function CopyDialog({ profile, own, onClose, ...choice }: CopyDialogProps): JSX.Element {
  const { progress, settings } = profile;
  const reached = [...campaignOrder, ...trialIds, ...duetIds].filter(
    (id) => settings.assists.levelSkip || mayEnter(progress, id),
  );
  const originals = [
    { id: 'starter', source: t('Starter') },
    ...own.map(({ id, name }) => ({ id, source: name })),
    ...reached.map((id) => ({ id, source: placeOf(id) ?? id })),
    { id: 'training', source: t('Practice') },
  ];
  return (
    <Dialog title={t('Edit a copy')} onBack={onClose}>
      <Scroll>
        {originals.map((original) => (
          <Original key={original.id} {...original} {...choice} />
        ))}
      </Scroll>
      <Row>
        <Button onPress={onClose}>{t('Cancel')}</Button>
      </Row>
    </Dialog>
  );
}
