import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import './slots.css';
import { isEmpty, type Slot } from '#saves/slots';
import { Button, ConfirmButton, Hint, Menu, Panel, Row, Scroll } from '#ui';
import { t } from '#words';
import { Legend } from '../legend';
import type { MenuProps } from '../menu-props';
import { ImportDialog } from './import-dialog';
import { NameDialog } from './name-dialog';
import { SaveCard } from './save-card';
import { type SlotControls, titleOfSlot } from './slot-controls';

interface SlotsProps extends MenuProps {
  readonly slots: SlotControls;
}

function SlotRow({ slot, slots, screens, input }: SlotsProps & { slot: Slot }): JSX.Element {
  const [isNaming, setNaming] = useState(false);
  const { number } = slot;
  const isInUse = slot === slots.inUse;
  const emptyHint = isEmpty(slot) ? t('This slot is empty.') : undefined;
  const use = async (): Promise<void> => {
    if (await slots.use(number)) screens.send('back');
  };
  return (
    <Row>
      <Button
        class="field"
        first={isInUse}
        hint={t('Play in this slot. Settings and the Workshop are the same in all three.')}
        onPress={() => void use()}
      >
        <SaveCard title={titleOfSlot(slot)} save={slot} isInUse={isInUse} />
      </Button>
      <Button
        label={t('Name slot {number}', { number })}
        hint={t('Say whose it is, or what it is for.')}
        onPress={() => setNaming(true)}
      >
        {t('Name')}
      </Button>
      <Button
        label={t('Export slot {number}', { number })}
        hint={emptyHint ?? t('Copy it to a file, with its ghosts, to keep safe or to play elsewhere.')}
        disabled={isEmpty(slot)}
        onPress={() => void slots.export(number)}
      >
        {t('Export')}
      </Button>
      <ConfirmButton
        label={t('Erase slot {number}', { number })}
        hint={emptyHint ?? t('Empty this slot. You are asked first.')}
        disabled={isEmpty(slot)}
        verb={t('Erase')}
        question={
          <>
            <SaveCard title={titleOfSlot(slot)} save={slot} />
            {t(
              'Everything in this slot is lost for good, with its times and ghosts. Export it first to keep a copy.',
            )}
          </>
        }
        onPress={() => void slots.erase(slot)}
      >
        {t('Erase')}
      </ConfirmButton>
      {isNaming && (
        <NameDialog
          slot={slot}
          input={input}
          onName={(name) => void slots.rename(number, name)}
          onClose={() => setNaming(false)}
        />
      )}
    </Row>
  );
}

export function SlotsScreen(props: SlotsProps): JSX.Element {
  const { screens, input, slots } = props;
  const { offered } = slots;
  useLayoutEffect(() => {
    void slots.refresh();
  }, [slots]);
  const back = (): void => screens.send('back');
  return (
    <Menu name="slots" onBack={back}>
      <Panel title={t('Save slots')}>
        <Scroll>
          {slots.all.map((slot) => (
            <SlotRow key={slot.number} {...props} slot={slot} />
          ))}
        </Scroll>
        <div class="foot">
          <Hint />
          <Button
            hint={t('Bring in a save that was exported. You can also drop its file on the game.')}
            onPress={() => void slots.chooseFile()}
          >
            {t('Import')}
          </Button>
          <Button onPress={back}>{t('Back')}</Button>
        </div>
      </Panel>
      {offered && <ImportDialog key={offered} offered={offered} slots={slots} />}
      <Legend input={input} back={t('Back')} />
    </Menu>
  );
}
