import type { JSX } from 'preact';
import type { Profile } from '#host/profile';
import { type Course, type CourseId, courseIds, courseLevels } from '#saves/time-attack/courses';
import { bestTimesOnCourse, isCourseOpen, sheetOf } from '#saves/time-attack/sheet';
import { sumOf } from '#saves/time-attack/stored';
import { Button, Icon, Note, Row } from '#ui';
import { formatNumber, type Message, msg, t } from '#words';
import { nameOfTime } from '../best-time';
import type { LevelSource, MenuProps } from '../menu-props';
import { TabbedScreen } from '../tabbed-screen';
import { useLoaded } from '../use-loaded';
import { formatTime } from '../wording';
import { Figure, markOf, SumOfBest } from './figures';
import { AbandonRun, RestartRun } from './run-buttons';
import { SplitsTable } from './splits-table';
import { continueRun, courseNames, type RunControls, startRun } from './timed-run';

interface TimeAttackProps extends MenuProps {
  readonly profile: Pick<Profile, 'settings' | 'progress' | 'record'>;
  readonly library: LevelSource;
  /** The course last run, whose page it opens on. */
  readonly last: CourseId | undefined;
}

const wording: Readonly<Record<CourseId, { about: Message; locked: Message }>> = {
  campaign: {
    about: msg('Every level in turn. The run is saved as it goes.'),
    locked: msg('Finish the campaign, or turn on Level skip among the assists in Settings.'),
  },
  bosses: {
    about: msg('Every guardian in turn. The run is saved as it goes.'),
    locked: msg('Beat every guardian, or turn on Level skip among the assists in Settings.'),
  },
};

async function loadCourse(id: CourseId, library: LevelSource): Promise<Course | { problem: string }> {
  const loaded = await Promise.all(courseLevels[id].map((level) => library.load(level)));
  const [problem] = loaded.flatMap((each) => ('level' in each ? [] : each.problems));
  return problem
    ? { problem }
    : { id, levels: loaded.flatMap((each) => ('level' in each ? each.level : [])) };
}

function CourseSheet(controls: RunControls): JSX.Element {
  const { profile, course } = controls;
  const record = profile.progress.timeAttack[course.id];
  const { attempt, attempts } = record;
  const times = bestTimesOnCourse(record, course);
  const sheet = sheetOf(record, course, attempt ?? { category: times[0]?.category ?? 'plain', splits: [] });
  return (
    <>
      <dl class="figures">
        {attempt && (
          <Figure name={t('This run')}>
            <small>{markOf(attempt)} </small>
            {formatTime(sumOf(attempt.splits, 'ticks') + (attempt.foothold?.ticks ?? 0))}
          </Figure>
        )}
        {times.slice(0, 2).map((time) => (
          <Figure key={nameOfTime(time)} name={nameOfTime(time)}>
            {formatTime(time.ticks)}
          </Figure>
        ))}
        <SumOfBest sheet={sheet} />
        <Figure name={t('Attempts')}>{formatNumber(attempts)}</Figure>
      </dl>
      <SplitsTable sheet={sheet} isLive={attempt !== null} />
    </>
  );
}

/** The first button is there from the start, so that it has the focus by the time that the levels are read. */
function OpenCourse({ id, screens, profile, library }: TimeAttackProps & { id: CourseId }): JSX.Element {
  const loaded = useLoaded(() => loadCourse(id, library), id);
  const controls = loaded && 'levels' in loaded ? { screens, profile, course: loaded } : undefined;
  const { attempt } = profile.progress.timeAttack[id];
  return (
    <>
      <Row>
        <Button
          first
          disabled={!controls}
          hint={t(wording[id].about)}
          onPress={() => controls && (attempt ? continueRun : startRun)(controls)}
        >
          {attempt ? t('Continue run') : t('Start run')}
        </Button>
        {controls && attempt && <RestartRun {...controls} />}
        {controls && attempt && <AbandonRun {...controls} />}
      </Row>
      {controls ? (
        <CourseSheet {...controls} />
      ) : (
        <div class="no-course">
          <Note>{loaded && 'problem' in loaded ? loaded.problem : t('Loading')}</Note>
        </div>
      )}
    </>
  );
}

export function TimeAttackMenu(props: TimeAttackProps): JSX.Element {
  const { screens, input, profile, last } = props;
  const { progress, settings } = profile;
  const isOpen = (id: CourseId): boolean => settings.assists.levelSkip || isCourseOpen(progress, id);
  const pageOf = (id: CourseId): readonly [string, JSX.Element] => [
    t(courseNames[id]),
    isOpen(id) ? (
      <OpenCourse key={id} {...props} id={id} />
    ) : (
      <div class="no-course">
        <Icon name="lock" scale={2} />
        <Note>{t(wording[id].locked)}</Note>
      </div>
    ),
  ];
  const underWay = courseIds.find((id) => progress.timeAttack[id].attempt);
  return (
    <TabbedScreen
      input={input}
      name="time-attack"
      title={t('Time attack')}
      pages={{ campaign: pageOf('campaign'), bosses: pageOf('bosses') }}
      opensOn={last ?? underWay ?? courseIds.find(isOpen) ?? 'campaign'}
      onBack={() => screens.send('back')}
    />
  );
}
