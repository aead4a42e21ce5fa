import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import './sharing.css';
import type { CustomLevel, Host } from '#host/host';
import { Button, Dialog, Row } from '#ui';
import { t } from '#words';
import { useClipboardKeys } from './use-clipboard-keys';

interface PasteDialogProps {
  readonly host: Pick<Host, 'pasteCode' | 'addLevelFromCode'>;
  readonly onAdded: (level: CustomLevel) => void;
  readonly onClose: () => void;
}

/** Takes a code from the clipboard: by the paste keys, which need no permission, or by a button, which suits a pad. */
export function PasteDialog({ host, onAdded, onClose }: PasteDialogProps): JSX.Element {
  const [refusal, setRefusal] = useState('');
  const take = async (text: string | null): Promise<void> => {
    if (text === null)
      return setRefusal(t('The browser refused the clipboard. Press Ctrl+V, or Command+V on a Mac.'));
    const level = await host.addLevelFromCode(text);
    if ('failure' in level) setRefusal(level.failure);
    else onAdded(level);
  };
  useClipboardKeys('paste', (clipboard) => void take(clipboard.getData('text')));
  return (
    <Dialog title={t('Paste a code')} onBack={onClose}>
      <div class="sharing">
        <p>{t("Copy a level's code or link, and paste it here. The level joins your own, and starts.")}</p>
        {refusal && <p role="alert">{refusal}</p>}
        <Row>
          <Button first onPress={() => void host.pasteCode().then(take)}>
            {t('Paste')}
          </Button>
          <Button onPress={onClose}>{t('Cancel')}</Button>
        </Row>
      </div>
    </Dialog>
  );
}
