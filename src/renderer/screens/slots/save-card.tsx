import type { JSX } from 'preact';
import { campaignOrder } from '#level/campaign';
import { trialIds } from '#level/trials';
import { hasBegun, levelToContinue } from '#saves/campaign-progress';
import { medals, type Progress, progressIn } from '#saves/progress';
import { isEmpty, type SaveSummary } from '#saves/slots';
import { cogsFound } from '#saves/trial-progress';
import { ticksPerSecond } from '#shared/units';
import { Icon } from '#ui';
import { t } from '#words';
import { MedalIcon } from '../medals/medal';
import { placeOf } from '../wording';

function placeIn(progress: Progress): string | undefined {
  if (!hasBegun(progress)) return t('Not started');
  const level = levelToContinue(progress);
  return level === undefined ? t('Campaign finished') : placeOf(level);
}

function timePlayed({ ticksPlayed }: Progress): string {
  const all = Math.floor(ticksPlayed / ticksPerSecond / 60);
  const [hours, minutes] = [Math.floor(all / 60), all % 60];
  return hours > 0 ? t('{hours} h {minutes} min', { hours, minutes }) : t('{minutes} min', { minutes });
}

function Figures({ progress }: { progress: Progress }): JSX.Element {
  const won = campaignOrder.map((id) => progressIn(progress, id).medal);
  const cogs = cogsFound(progress);
  const trials = trialIds.filter((id) => progressIn(progress, id).finished).length;
  return (
    <span class="figures">
      <span>
        <Icon name="cog" /> {t('{cogs, plural, one {# cog} other {# cogs}}', { cogs })}
      </span>
      <span>
        <Icon name="tick" /> {t('{trials, plural, one {# trial} other {# trials}}', { trials })}
      </span>
      <span>
        {medals.toReversed().map((medal) => (
          <span key={medal}>
            <MedalIcon medal={medal} category="plain" />
            {won.filter((each) => each === medal).length}
          </span>
        ))}
      </span>
      <span>
        <Icon name="clock" /> {timePlayed(progress)}
      </span>
    </span>
  );
}

interface SaveCardProps {
  readonly title: string;
  readonly save: SaveSummary;
  readonly isInUse?: boolean;
}

/** How far a save has come, whether it is in a slot or in a file. */
export function SaveCard({ title, save, isInUse }: SaveCardProps): JSX.Element {
  const isBlank = isEmpty(save);
  return (
    <span class="save-card">
      <span class="headline">
        <span class="name">{title}</span>
        {isInUse && <span class="in-use">{t('In use')}</span>}
        <span class="place">{isBlank ? t('Empty') : placeIn(save.progress)}</span>
      </span>
      {!isBlank && <Figures progress={save.progress} />}
    </span>
  );
}
