import type { ComponentChildren, JSX } from 'preact';
import './speech.css';
import type { Input } from '#input/input';
import { paintPortrait } from '#view/cast/portraits';
import { Picture } from '../art/picture';
import { PromptText } from '../prompts/prompt';
import type { ShownLine } from './script';
import { wordsOf } from './utterance';

interface SpeechBoxProps {
  readonly input: Input;
  /** Without `said`, it is shown whole. */
  readonly line: ShownLine & { readonly said?: number };
  /** Goes opposite the speaker's name. */
  readonly children?: ComponentChildren;
}

/** The words that are still to come take up their room unseen, so that the box never changes size. */
export function SpeechBox({ input, line, children }: SpeechBoxProps): JSX.Element {
  const words = wordsOf(line);
  const said = line.said ?? words.length;
  const { who } = line;
  const text = (
    <p>
      <PromptText input={input} text={words.slice(0, said).join('')} />
      <span class="unsaid">
        <PromptText input={input} text={words.slice(said).join('')} />
      </span>
    </p>
  );
  if (!who)
    return (
      <div class="narration" data-announce="speech">
        {text}
      </div>
    );
  return (
    <div class="plaque speech" data-speaker={who} data-announce="speech">
      <Picture key={who} class="portrait" paint={() => paintPortrait(who)} />
      <div>
        <header>
          <strong>{line.speaker}</strong>
          {children}
        </header>
        {text}
      </div>
    </div>
  );
}
