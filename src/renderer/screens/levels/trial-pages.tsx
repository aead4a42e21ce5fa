import type { JSX } from 'preact';
import { campaignParts } from '#level/campaign';
import { duetIds } from '#level/duets';
import { type TrialSet, trialIds, trialSets } from '#level/trials';
import { progressIn } from '#saves/progress';
import { cogsFound, mayEnter } from '#saves/trial-progress';
import { Heading, Icon, Note, Scroll } from '#ui';
import { inSequence, t } from '#words';
import { nextSetNote, priceOf } from '../trials/wording';
import { partColours } from '../zone-colours';
import { type LevelListProps, LevelTile } from './level-tile';

interface PageProps extends LevelListProps {
  /** The level last opened, which has the focus if it is on the page. */
  readonly last: string | undefined;
}

/** Two sets share each floor of the hub, and take its colours here. */
const setsOnFloor = 2;

function focusAmong(ids: readonly string[], { last, profile: { progress } }: PageProps): string | undefined {
  if (last !== undefined && ids.includes(last)) return last;
  return ids.find((id) => !progressIn(progress, id).finished && mayEnter(progress, id)) ?? ids[0];
}

function SetHeading({ set, profile }: Pick<PageProps, 'profile'> & { readonly set: TrialSet }): JSX.Element {
  const isPaid = cogsFound(profile.progress) >= set.cogs;
  return (
    <Heading>
      <Icon name="cog" hollow={!isPaid} />
      {isPaid
        ? t('{cogs, plural, one {# cog} other {# cogs}}', { cogs: set.cogs })
        : priceOf(set, profile.progress)}
    </Heading>
  );
}

export function Trials(props: PageProps): JSX.Element {
  const { progress } = props.profile;
  const focus = focusAmong(trialIds, props);
  const found = t('You have found {cogs, plural, one {# cog} other {# cogs}}.', {
    cogs: cogsFound(progress),
  });
  return (
    <>
      <Note>{inSequence([found, nextSetNote(progress) ?? t('Every trial is open.')])}</Note>
      <Scroll>
        {trialSets.map((set, index) => {
          const floor = campaignParts[Math.floor(index / setsOnFloor)];
          return (
            <section key={set.cogs} class="part trial-set" style={floor && partColours(floor)}>
              <SetHeading set={set} profile={props.profile} />
              <div class="tiles">
                {set.trials.map((id) => (
                  <LevelTile key={id} {...props} id={id} first={id === focus} />
                ))}
              </div>
            </section>
          );
        })}
      </Scroll>
    </>
  );
}

export function Duets(props: PageProps): JSX.Element {
  const focus = focusAmong(duetIds, props);
  return (
    <>
      <Note>{t('Rooms that take two players, who can share a keyboard.')}</Note>
      <Scroll>
        <div class="tiles duets">
          {duetIds.map((id) => (
            <LevelTile key={id} {...props} id={id} first={id === focus} />
          ))}
        </div>
      </Scroll>
    </>
  );
}
