import type { JSX } from 'preact';
import { useIntents } from '#ui/use-intents';
import { t } from '#words';
import type { MenuProps } from '../menu-props';
import { Prompt } from '../prompts/prompt';

/** The way back from a test run. A run that is watched leaves the devices to the menus, so it takes Back too. */
export function TestLegend({ screens, input, isWatched }: MenuProps & { isWatched: boolean }): JSX.Element {
  const ref = useIntents<HTMLParagraphElement>({ back: () => screens.send('pause') });
  return (
    <p ref={ref} class="legend plaque" data-menu="test">
      {isWatched && t("The solver's route")}
      <span>
        <Prompt input={input} action={isWatched ? 'back' : 'pause'} /> {t('Edit')}
      </span>
    </p>
  );
}
