import type { JSX } from 'preact';
import './story.css';
import { campaignOrder } from '#level/campaign';
import type { Level } from '#level/level';
import type { Progress } from '#saves/progress';
import { totalsOf } from '#saves/records';
import { Button, Menu, Panel, Scroll } from '#ui';
import { t } from '#words';
import { Picture } from '../art/picture';
import { paintTower } from '../art/tower';
import { MarkedTime } from '../best-time';
import type { LevelSource, MenuProps } from '../menu-props';
import { TallyLine } from '../tally';
import { CreditRoll } from '../title/credits';
import { useLoaded } from '../use-loaded';

interface TotalsProps extends Pick<MenuProps, 'screens'> {
  readonly progress: Progress;
  readonly library: LevelSource;
}

async function loadCampaign(library: LevelSource): Promise<Level[]> {
  const all = await Promise.all(campaignOrder.map((id) => library.load(id)));
  return all.flatMap((loaded) => ('level' in loaded ? loaded.level : []));
}

function Tally({
  progress,
  levels,
}: {
  readonly progress: Progress;
  readonly levels: readonly Level[];
}): JSX.Element {
  const { finished, cogs, time } = totalsOf(progress, levels);
  return (
    <dl class="tally" data-announce="results">
      <TallyLine icon="tick" name={t('Levels finished')}>
        <span>{`${finished}/${levels.length}`}</span>
      </TallyLine>
      <TallyLine icon="cog" name={t('Cogs found')}>
        <span>{`${cogs.filter(Boolean).length}/${cogs.length}`}</span>
      </TallyLine>
      <TallyLine icon="clock" name={t('Sum of best times')}>
        {time ? <MarkedTime time={time} /> : <span>{t('Not all set')}</span>}
      </TallyLine>
    </dl>
  );
}

/** What follows the ending: the whole campaign's records, and the credits. */
export function Totals({ screens, progress, library }: TotalsProps): JSX.Element {
  const levels = useLoaded(() => loadCampaign(library), library);
  return (
    <Menu name="totals">
      <Picture class="tower" paint={() => paintTower('dawn')} />
      <Panel title={t('Thank you for playing')}>
        <Scroll reading>
          {levels?.length === campaignOrder.length && <Tally progress={progress} levels={levels} />}
          <CreditRoll />
        </Scroll>
        <Button first onPress={() => screens.send('travel', 'Title')}>
          {t('Back to the title')}
        </Button>
      </Panel>
    </Menu>
  );
}
