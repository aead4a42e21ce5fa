import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Run } from '#game/timeline/run';
import { PromptText } from '#screens/prompts/prompt.tsx';
import { Icon } from '#ui';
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

const endings = { same: 'Ended as recorded', different: 'Ended differently', unrecorded: 'Ended' };
const whileHeld = ['{left}{right} Step, hold to wind', '{up}{down} Speed', '{previousTab}{nextTab} Pick'];

function hintsFor({ context: { screens }, run }: TimeBarProps): string[] {
  const held = screens.hasTag('held');
  if (run.replay) return [held ? '{confirm} Play' : '{confirm} Pause', ...whileHeld, '{back} Leave'];
  if (held) return ['{confirm} Play on', ...whileHeld, '{inspector} Close'];
  return screens.hasTag('running') ? ['{pause} Stop time', '{inspector} Close'] : ['{inspector} Close'];
}

function statusOf({ timeControls, run: { replay, timeline, maySetRecord } }: TimeBarProps): string {
  if (!replay) return maySetRecord ? '' : 'Sets no record';
  return timeControls.ending && timeline.atEnd ? endings[timeControls.ending] : 'Replay';
}

function TimeButtons({ context, timeControls, run }: TimeBarProps): JSX.Element {
  const held = context.screens.hasTag('held');
  return useMemo(
    () => (
      <>
        <PanelButton label="Step back" onPress={() => timeControls.stepBy(-1)}>
          <Icon name="left" />
          <i />
        </PanelButton>
        <PanelButton
          label={held ? 'Play' : 'Stop time'}
          lit={held}
          onPress={() => timeControls.togglePause()}
        >
          <Icon name={held ? 'right' : 'pause'} />
        </PanelButton>
        <PanelButton label="Step forward" onPress={() => timeControls.stepBy(1)}>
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
                label={`Speed ${text}`}
                lit={speed === timeControls.speed}
                onPress={choose}
              >
                {text}
              </PanelButton>
            );
          })}
        </span>
        <PanelButton label="Save a replay up to this tick" onPress={() => context.saveReplay(run)}>
          Save
        </PanelButton>
      </>
    ),
    [held, timeControls.speed],
  );
}

export function TimeBar(props: TimeBarProps): JSX.Element {
  const { context, timeControls, run, entries } = props;
  const hints = hintsFor(props);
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
