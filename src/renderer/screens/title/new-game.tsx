import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isEmpty, type Slot } from '#saves/slots';
import { Button, Dialog, Row } from '#ui';
import { t } from '#words';
import type { MenuProps } from '../menu-props';
import type { SlotControls } from '../slots/slot-controls';

interface NewGameProps extends Pick<MenuProps, 'screens'> {
  readonly slots: Pick<SlotControls, 'all' | 'inUse' | 'refresh' | 'use'>;
}

/** Offers an empty slot. It erases nothing: with none empty, it leads to the slots. */
export function NewGame({ screens, slots }: NewGameProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const free = slots.all.find(isEmpty);
  const begin = async ({ number }: Slot): Promise<void> => {
    close();
    if (await slots.use(number)) screens.send('travel', 'Opening');
  };
  return (
    <>
      <Button onPress={() => void slots.refresh().then(() => setAsking(true))}>{t('New game')}</Button>
      {isAsking && (
        <Dialog title={t('New game')} onBack={close}>
          <p>
            {free
              ? t('Begin in slot {free}, which is empty? This game stays in slot {used}, under Save slots.', {
                  free: free.number,
                  used: slots.inUse.number,
                })
              : t('No slot is empty. Erase one to make room. You can export it first, to keep a copy.')}
          </p>
          <Row>
            <Button first onPress={() => (free ? void begin(free) : screens.send('slots'))}>
              {free ? t('Begin') : t('Save slots')}
            </Button>
            <Button onPress={close}>{t('Cancel')}</Button>
          </Row>
        </Dialog>
      )}
    </>
  );
}
