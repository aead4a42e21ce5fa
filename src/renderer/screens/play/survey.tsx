import type { JSX } from 'preact';
import './survey.css';
import { Menu } from '#ui';
import { t } from '#words';
import type { MenuProps } from '../menu-props';
import { PromptText } from '../prompts/prompt';
import { useInput } from '../prompts/use-input';

const corners = ['top left', 'top right', 'bottom left', 'bottom right'];

interface SurveyProps extends MenuProps {
  /** How to leave, with prompts in braces. */
  readonly wayOut: string;
}

/** A viewfinder over the world. It is a menu with no items, so that the one beneath it takes no presses. */
export function Survey({ screens, input, wayOut }: SurveyProps): JSX.Element {
  const isOnKeys = useInput(input, () => input.inHand() === input.keyboard);
  return (
    <Menu name="survey" onBack={() => screens.send('back')}>
      {corners.map((corner) => (
        <i key={corner} class={`finder ${corner}`} />
      ))}
      <p class="plaque" data-announce="survey">
        <strong>{t('Survey')}</strong>
        <span>
          <PromptText
            input={input}
            text={isOnKeys ? t('{up}{left}{down}{right} Look') : t('Either stick looks around')}
          />
        </span>
        <span>
          <PromptText input={input} text={wayOut} />
        </span>
      </p>
    </Menu>
  );
}
