import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import './sharing.css';
import type { CustomLevel, Host } from '#host/host';
import { Button, Dialog, Row } from '#ui';

interface PasteDialogProps {
  readonly host: Pick<Host, 'pasteCode' | 'addLevelFromCode'>;
  readonly onAdded: (level: CustomLevel) => void;
  readonly onClose: () => void;
}

/** The game's keyboard would cancel Ctrl+V for a player who has bound Ctrl. */
function keepPasteKeys(event: KeyboardEvent): void {
  if (event.ctrlKey && event.key.toLowerCase() === 'v') event.stopPropagation();
}

/** Takes a code from the clipboard: by the paste keys, which need no permission, or by a button, which suits a pad. */
export function PasteDialog({ host, onAdded, onClose }: PasteDialogProps): JSX.Element {
  const [refusal, setRefusal] = useState('');
  const take = async (text: string | null): Promise<void> => {
    if (text === null)
      return setRefusal('The browser refused the clipboard. Press Ctrl+V, or Command+V on a Mac.');
    const level = await host.addLevelFromCode(text);
    if ('failure' in level) setRefusal(level.failure);
    else onAdded(level);
  };
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('keydown', keepPasteKeys, { signal });
    document.addEventListener(
      'paste',
      ({ clipboardData }) => void take(clipboardData?.getData('text') ?? ''),
      { signal },
    );
    return () => listening.abort();
  }, []);
  return (
    <Dialog title="Paste a code" onBack={onClose}>
      <div class="sharing">
        <p>Copy a level's code or link, and paste it here. The level joins your own, and starts.</p>
        {refusal && <p role="alert">{refusal}</p>}
        <Row>
          <Button first onPress={() => void host.pasteCode().then(take)}>
            Paste
          </Button>
          <Button onPress={onClose}>Cancel</Button>
        </Row>
      </div>
    </Dialog>
  );
}
