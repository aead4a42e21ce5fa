import type { JSX } from 'preact';
import type { Profile } from '#host/profile';
import { isOpen, isPassed } from '#saves/campaign-progress';
import { Button, Heading, Menu, Panel, Row, Scroll } from '#ui';
import { inSequence, t } from '#words';
import { calledEcho, lessons } from '../hud/lessons';
import { Legend } from '../legend';
import type { MenuProps } from '../menu-props';
import { PromptText } from '../prompts/prompt';

const archive = 'archive-1';

interface NewsProps extends MenuProps {
  readonly profile: Pick<Profile, 'progress' | 'record'>;
}

/** Tells a player whose save is from an earlier release what was added behind them. */
export function News({ screens, input, profile }: NewsProps): JSX.Element {
  const { progress } = profile;
  const offersArchive = isOpen(progress, archive) && !isPassed(progress, archive);
  const close = (): void => {
    profile.record({ type: 'news-read' });
    screens.send('back');
  };
  const visit = (): void => {
    screens.send('travel', { id: archive });
    profile.record({ type: 'news-read' });
  };
  return (
    <Menu name="news" onBack={close}>
      <Panel title={t('The tower has grown')}>
        <Scroll reading>
          <p>
            {t('Every level has been rebuilt. You keep all that you finished, your cogs and your times.')}
          </p>
          <Heading>{t('You have a new move: Call')}</Heading>
          <p>
            <PromptText
              input={input}
              text={inSequence([
                t(lessons.call.text),
                t(calledEcho.text),
                t("The Cistern's first level teaches it."),
              ])}
            />
          </p>
          {offersArchive && (
            <>
              <Heading>{t('A new floor is open: the Archive')}</Heading>
              <p>
                {t(
                  'It lies between the Cistern and the Overflow, and teaches things that you need below it. After the Overflow comes the Return, and a new ending.',
                )}
              </p>
            </>
          )}
        </Scroll>
        <Row>
          {offersArchive && (
            <Button first onPress={visit}>
              {t('Go to the Archive')}
            </Button>
          )}
          <Button first={!offersArchive} onPress={close}>
            {offersArchive ? t('Later') : t('Close')}
          </Button>
        </Row>
      </Panel>
      <Legend input={input} back={t('Close')} />
    </Menu>
  );
}
