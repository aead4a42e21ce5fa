import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Run } from '#game/timeline/run';
import { PromptText } from '#screens/prompts/prompt.tsx';
import { Icon } from '#ui';
import { type Message, msg, msgIn, t } from '#words';
import type { InspectorContext } from '../context';
import type { TimeControls } from '../time/time-controls';
import type { LogEntry } from '../time/transition-log';
import { PanelButton } from './panel-button';
import { Scrubber } from './scrubber';

interface TimeBarProps {
  readonly context: Pick<InspectorContext, 'screens' | 'input' | 'saveReplay'>;
  readonly timeControls: TimeControls;
  readonly run: Run;
  readonly entries: readonly LogEntry[];
}

const endings = {
  same: msg('Ended as recorded'),
  different: msg('Ended differently'),
  unrecorded: msg('Ended'),
};
const whileHeld = [
  msg('{left}{right} Step, hold to wind'),
  msg('{up}{down} Speed'),
  msg('{previousTab}{nextTab} Pick'),
];

function hintsFor({ context: { screens }, run }: TimeBarProps): Message[] {
  const held = screens.hasTag('held');
  if (run.replay)
    return [held ? msg('{confirm} Play') : msg('{confirm} Pause'), ...whileHeld, msg('{back} Leave')];
  if (held) return [msg('{confirm} Play on'), ...whileHeld, msg('{inspector} Close')];
  return screens.hasTag('running')
    ? [msg('{pause} Stop time'), msg('{inspector} Close')]
    : [msg('{inspector} Close')];
}

function statusOf({ timeControls, run: { replay, timeline, maySetRecord } }: TimeBarProps): string {
  if (!replay) return maySetRecord ? '' : t('Sets no record');
  return timeControls.ending && timeline.atEnd ? t(endings[timeControls.ending]) : t('Replay');
}

function TimeButtons({ context, timeControls, run }: TimeBarProps): JSX.Element {
  const held = context.screens.hasTag('held');
  return useMemo(
    () => (
      <>
        <PanelButton label={t('Step back')} onPress={() => timeControls.stepBy(-1)}>
          <Icon name="left" />
          <i />
        </PanelButton>
        <PanelButton
          label={held ? t(msgIn('playback', 'Play')) : t('Stop time')}
          lit={held}
          onPress={() => timeControls.togglePause()}
        >
          <Icon name={held ? 'right' : 'pause'} />
        </PanelButton>
        <PanelButton label={t('Step forward')} onPress={() => timeControls.stepBy(1)}>
          <i />
          <Icon name="right" />
        </PanelButton>
        <span class="speeds">
          {timeControls.speeds.map((speed) => {
            const text = speed < 1 ? `1/${1 / speed}` : String(speed);
            const choose = (): void => {
              timeControls.speed = speed;
            };
            return (
              <PanelButton
                key={speed}
                label={t('Speed {speed}', { speed: text })}
                lit={speed === timeControls.speed}
                onPress={choose}
              >
                {text}
              </PanelButton>
            );
          })}
        </span>
        <PanelButton label={t('Save a replay up to this tick')} onPress={() => context.saveReplay(run)}>
          {t('Save')}
        </PanelButton>
      </>
    ),
    [held, timeControls.speed],
  );
}

export function TimeBar(props: TimeBarProps): JSX.Element {
  const { context, timeControls, run, entries } = props;
  const hints = hintsFor(props).map((hint) => t(hint));
  const legend = useMemo(
    () =>
      hints.map((hint) => (
        <span key={hint}>
          <PromptText input={context.input} text={hint} />
        </span>
      )),
    [hints.join()],
  );
  return (
    <section class="time-bar" data-takes-clicks>
      <div>
        <TimeButtons {...props} />
        <Scrubber run={run} entries={entries} onSeek={(tick) => timeControls.seek(tick)} />
        <span class="tick">{run.world.tick}</span>
      </div>
      <p>
        {legend}
        <output>{statusOf(props)}</output>
      </p>
    </section>
  );
}
