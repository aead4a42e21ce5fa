import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import './name-dialog.css';
import type { Input } from '#input/input';
import { longestSlotName, type Slot } from '#saves/slots';
import { Button, Dialog, Row } from '#ui';
import { type MenuIntent, steer } from '#ui/navigation';
import { useIntents } from '#ui/use-intents';
import { t } from '#words';
import { useInput } from '../prompts/use-input';

const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'];
const intents: Partial<Record<string, MenuIntent>> = { Enter: 'confirm', ArrowDown: 'down' };

/** A pad's way to type. Each word begins with a capital. */
function LetterGrid({ text, onChange }: { text: string; onChange: (text: string) => void }): JSX.Element {
  const add = (letter: string): void => {
    if (text.length < longestSlotName) onChange(text + (/\S$/.test(text) ? letter.toLowerCase() : letter));
  };
  return (
    <div class="letter-grid">
      {letters.map((letter) => (
        <Button key={letter} onPress={() => add(letter)}>
          {letter}
        </Button>
      ))}
      <Button class="button wide" onPress={() => add(' ')}>
        {t('Space')}
      </Button>
      <Button class="button wide" onPress={() => onChange([...text].slice(0, -1).join(''))}>
        {t('Delete')}
      </Button>
    </div>
  );
}

interface NameDialogProps {
  readonly slot: Slot;
  readonly input: Input;
  readonly onName: (name: string) => void;
  readonly onClose: () => void;
}

export function NameDialog({ slot, input, onName, onClose }: NameDialogProps): JSX.Element {
  const [name, setName] = useState(slot.name);
  const hasPad = useInput(input, () => input.inHand() !== input.keyboard);
  const finish = (): void => {
    onClose();
    onName(name);
  };
  const field = useIntents<HTMLInputElement>({ confirm: finish });
  // The game leaves alone the keys that are pressed in a field, so those that are not text are passed on here.
  const passOn = (event: KeyboardEvent): void => {
    const intent = intents[event.key];
    if (!intent || event.isComposing) return;
    // Or Enter would go on to press whichever button has the focus next.
    event.preventDefault();
    if (!event.repeat) steer(intent);
  };
  const title = t('Name slot {number}', { number: slot.number });
  return (
    <Dialog title={title} onBack={onClose}>
      <input
        ref={field}
        class="slot-name"
        data-item="first"
        aria-label={title}
        maxLength={longestSlotName}
        spellcheck={false}
        value={name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
        onKeyDown={passOn}
      />
      {hasPad && <LetterGrid text={name} onChange={setName} />}
      <Row>
        <Button onPress={finish}>{t('Done')}</Button>
        <Button onPress={onClose}>{t('Cancel')}</Button>
      </Row>
    </Dialog>
  );
}
