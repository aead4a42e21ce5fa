import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isEmpty, type Slot } from '#saves/slots';
import { Button, Dialog, Heading, Row, Scroll } from '#ui';
import { t } from '#words';
import { SaveCard } from './save-card';
import { type OfferedSave, type SlotControls, titleOfSlot } from './slot-controls';

interface ImportDialogProps {
  readonly offered: OfferedSave;
  readonly slots: SlotControls;
}

/** Asks which slot a file should go into. For one that is used, it shows both saves and asks again. */
export function ImportDialog({ offered, slots }: ImportDialogProps): JSX.Element {
  const [doomed, setDoomed] = useState<Slot>();
  const { file, summary } = offered;
  const incoming = <SaveCard title={summary.name || file} save={summary} />;
  if (doomed) {
    const back = (): void => setDoomed(undefined);
    return (
      <Dialog key="replace" title={t('Replace slot {number}?', { number: doomed.number })} onBack={back}>
        <Scroll>
          <Heading>{t('This is lost for good')}</Heading>
          <SaveCard title={titleOfSlot(doomed)} save={doomed} />
          <Heading>{t('This takes its place')}</Heading>
          {incoming}
        </Scroll>
        <Row>
          <Button onPress={() => void slots.importInto(doomed)}>{t('Replace')}</Button>
          <Button first onPress={back}>
            {t('Cancel')}
          </Button>
        </Row>
      </Dialog>
    );
  }
  const free = slots.all.find(isEmpty);
  const cancel = (): void => slots.withdrawOffer();
  return (
    <Dialog key="choose" title={t('Import')} onBack={cancel}>
      {incoming}
      <Heading>{t('Into which slot?')}</Heading>
      <Scroll>
        {slots.all.map((slot) => (
          <Button
            key={slot.number}
            class="field"
            first={slot === free}
            label={t('Import into slot {number}', { number: slot.number })}
            onPress={() => (isEmpty(slot) ? void slots.importInto(slot) : setDoomed(slot))}
          >
            <SaveCard title={titleOfSlot(slot)} save={slot} isInUse={slot === slots.inUse} />
          </Button>
        ))}
      </Scroll>
      <Row>
        <Button first={!free} onPress={cancel}>
          {t('Cancel')}
        </Button>
      </Row>
    </Dialog>
  );
}
