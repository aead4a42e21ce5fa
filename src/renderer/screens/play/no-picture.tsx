import type { JSX } from 'preact';
import { Button, Menu, Note, Panel } from '#ui';
import { t } from '#words';

/** Holds the game while the WebGL context is lost. */
export function NoPicture({ onQuit }: { readonly onQuit: () => void }): JSX.Element {
  return (
    <Menu name="no-picture">
      <Panel title={t('Paused')}>
        <p>{t('The picture was lost, and the game is waiting for it to come back.')}</p>
        <Note>{t('If it does not, start the game again. Your progress is saved.')}</Note>
        <Button onPress={onQuit}>{t('Quit to title')}</Button>
      </Panel>
    </Menu>
  );
}
