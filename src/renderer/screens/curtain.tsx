import type { JSX } from 'preact';
import { Button, Menu, Panel } from '#ui';
import { t } from '#words';

/** A menu, so that nothing behind it can be pressed. Given a way to give up, it says that it is loading. */
export function Curtain({ onGiveUp }: { readonly onGiveUp?: () => void }): JSX.Element {
  return (
    <Menu name="curtain" onBack={onGiveUp}>
      <div class="shutter closing" />
      {onGiveUp && (
        <Panel title={t('Loading')}>
          <p>{t('The level is taking a while to arrive.')}</p>
          <Button onPress={onGiveUp}>{t('Back to the title')}</Button>
        </Panel>
      )}
    </Menu>
  );
}
