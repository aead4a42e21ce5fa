import type { JSX } from 'preact';
import './hub.css';
import type { Collection } from '#game/props/trophy';
import type { Input } from '#input/input';
import type { Progress } from '#saves/progress';
import { countComplete, hasWonAll, soloCollections, winningsOf } from '#saves/winnings';
import { Icon, type IconName } from '#ui';
import { type Message, msg, t } from '#words';
import { Prompt } from '../prompts/prompt';
import { nextSetNote } from '../trials/wording';

const titles: Readonly<Record<Collection, Message>> = {
  cogs: msg('The Mainwheel'),
  trials: msg('The best china'),
  duets: msg('The scarves'),
  bosses: msg('The guardians'),
  medals: msg('The medal case'),
};

const icons: Readonly<Record<(typeof soloCollections)[number], IconName>> = {
  cogs: 'cog',
  bosses: 'skull',
  trials: 'star',
  medals: 'clock',
};

function describe(shows: Collection, progress: Progress): string {
  const winnings = winningsOf(progress);
  const counts = { count: countComplete(winnings, shows), total: winnings[shows].length };
  switch (shows) {
    case 'cogs':
      return nextSetNote(progress) ?? t('It needs every cog, guardian, par and medal.');
    case 'trials':
      return t('{finished} of {total} trials finished, {count} at par.', {
        ...counts,
        finished: winnings.trials.filter((grade) => grade > 0).length,
      });
    case 'duets':
      return t('{count} of {total} duets finished.', counts);
    case 'bosses':
      return t('{count} of {total} guardians beaten.', counts);
    case 'medals':
      return t('{count} of {total} levels have a medal.', counts);
  }
}

/** All that the wheel is waiting for. */
function Checklist({ progress }: { readonly progress: Progress }): JSX.Element {
  const winnings = winningsOf(progress);
  return (
    <p>
      {soloCollections.map((each) => (
        <span key={each} class="won-count">
          <Icon name={icons[each]} label={t(titles[each])} />
          {t('{count}/{total}', { count: countComplete(winnings, each), total: winnings[each].length })}
        </span>
      ))}
    </p>
  );
}

interface TrophyPlaqueProps {
  readonly input: Input;
  readonly progress: Progress;
  readonly shows: Collection;
}

export function TrophyPlaque({ input, progress, shows }: TrophyPlaqueProps): JSX.Element {
  const isWheel = shows === 'cogs';
  return (
    <div class="plaque door-plaque" data-trophy={shows} data-announce="offer">
      <strong>{t(titles[shows])}</strong>
      {isWheel && <Checklist progress={progress} />}
      {isWheel && hasWonAll(progress) ? (
        <p>
          <Prompt input={input} action="up" />
          {t('Turn the key')}
        </p>
      ) : (
        <small>{describe(shows, progress)}</small>
      )}
    </div>
  );
}
