import type { JSX } from 'preact';
import { isForTwo } from '#level/level';
import type { LocatedProblem } from '#level/problem';
import { nameOfKind } from '#screens/kind-names';
import { ticksPerSecond } from '#shared/units';
import type { WayAlone } from '#solver/alone';
import { Sentence } from '#ui';
import { formatNumber, inSequence, msg, t } from '#words';
import { middleOf } from '../geometry';
import type { Session } from '../session';
import { PanelButton } from './buttons';

const mostListed = 30;

/** A click goes to the object that has the problem. */
export function Problems({ session }: { readonly session: Session }): JSX.Element {
  const { draft, workspace, modes } = session;
  const { problems } = draft;
  const entry = ({ object: id, severity, what, remedy }: LocatedProblem): JSX.Element => {
    const object = draft.map.objects.find((each) => each.id === id);
    const show = (): void => {
      if (!modes.hasTag('idle')) return;
      modes.send('tool', 'Select');
      workspace.selection.set(object ? [object.id] : []);
      if (object) workspace.viewport.reveal(middleOf(object));
    };
    return (
      <PanelButton class="fault" label={what} tip={remedy} onPress={show}>
        <span data-tone={severity}>
          <Sentence
            text={msg('{where}: {problem}')}
            values={{
              where: <strong>{object ? nameOfKind(object.type) : t('Map')}</strong>,
              problem: inSequence([what, remedy]),
            }}
          />
        </span>
      </PanelButton>
    );
  };
  return (
    <section data-problems={problems.length}>
      <h2>
        {problems.length === 0
          ? t('No problems')
          : t('Problems: {count, number}', { count: problems.length })}
      </h2>
      {problems.slice(0, mostListed).map(entry)}
    </section>
  );
}

/** The solver plays one hero, so in a map for two it can only look for a way that spoils the map. */
function Alone({
  session,
  way,
}: {
  readonly session: Session;
  readonly way: WayAlone | undefined;
}): JSX.Element {
  return (
    <section data-proof={way ? 'alone' : 'takes-two'}>
      <h2>{way ? t('One player needs no help') : t('No way alone was found')}</h2>
      <p data-tone={way ? 'warning' : 'good'}>
        {way
          ? t('Player {player, number} can reach an exit while the other stands still.', {
              player: way.player + 1,
            })
          : t('Neither player reached an exit while the other stood still.')}
      </p>
      <p>
        {t(
          'The solver cannot play two at once. To prove this map, choose Play and finish it with a partner.',
        )}
      </p>
      {way && (
        <div class="actions">
          <PanelButton
            label={t('Watch')}
            tip={t("Watch the solver's route")}
            onPress={() => session.watchRoute()}
          />
        </div>
      )}
    </section>
  );
}

/** The search as it runs, and then what it came to. */
export function Proof({ session }: { readonly session: Session }): JSX.Element | null {
  const { progress, outcome } = session.workspace.prover;
  if (progress) {
    return (
      <section data-proof="searching">
        <h2>{isForTwo(session.draft.level) ? t('Looking for a way alone') : t('Looking for a way')}</h2>
        <progress value={progress.share ?? 0} />
        <div class="actions">
          <PanelButton
            label={t('Cancel')}
            tip={t('Cancel (Esc)')}
            onPress={() => session.modes.send('cancel')}
          />
        </div>
      </section>
    );
  }
  if (!outcome) return null;
  if ('error' in outcome) {
    return (
      <section data-proof="failed">
        <h2>{t('Not proved')}</h2>
        <p data-tone="problem">{outcome.error}</p>
      </section>
    );
  }
  if (session.isProofOutdated) {
    return (
      <section data-proof="outdated">
        <h2>{t('Edited since the search')}</h2>
      </section>
    );
  }
  if ('alone' in outcome) return <Alone session={session} way={outcome.alone} />;
  const { stuck, replay } = outcome;
  const seconds = replay.spans.reduce((sum, { ticks }) => sum + ticks, 0) / ticksPerSecond;
  return (
    <section data-proof={stuck ? 'stuck' : 'proved'}>
      <h2>{stuck ? t('No way found') : t('Proved')}</h2>
      {stuck ? (
        <p data-tone="warning">
          {inSequence([stuck.message, t('The ring marks the place, and the dots where it looked.')])}
        </p>
      ) : (
        <p data-tone="good">
          {t('There is a route of {seconds} s.', {
            seconds: formatNumber(seconds, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
          })}
        </p>
      )}
      <div class="actions">
        <PanelButton
          label={t('Watch')}
          disabled={replay.spans.length === 0}
          tip={t("Watch the solver's route")}
          onPress={() => session.watchRoute()}
        />
      </div>
    </section>
  );
}
