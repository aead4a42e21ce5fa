import type { JSX } from 'preact';
import './story.css';
import type { Input } from '#input/input';
import { Button, Menu } from '#ui';
import { t } from '#words';
import { Prompt } from '../prompts/prompt';
import { SpeechBox } from '../speech/speech-box';
import type { Cutscene } from './cutscene';

interface CutsceneScreenProps {
  readonly input: Input;
  readonly cutscene: Pick<Cutscene, 'spoken' | 'next' | 'skip'>;
}

/** The words and buttons of a cutscene. The view draws its picture. */
export function CutsceneScreen({ input, cutscene }: CutsceneScreenProps): JSX.Element {
  const { spoken } = cutscene;
  return (
    <Menu name="cutscene" onBack={() => cutscene.skip()}>
      <nav>
        <Button class="skip" label={t('Next')} onPress={() => cutscene.next()}>
          <Prompt input={input} action="confirm" /> {t('Next')}
        </Button>
        {/* Not an item of the menu, so that confirm always does what its prompt says. */}
        <button
          type="button"
          class="skip"
          aria-label={t('Skip')}
          tabIndex={-1}
          onClick={() => cutscene.skip()}
        >
          <Prompt input={input} action="back" /> {t('Skip')}
        </button>
      </nav>
      <footer>{spoken && <SpeechBox input={input} line={spoken} />}</footer>
    </Menu>
  );
}
