import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Run } from '#game/timeline/run';
import { PromptText } from '#screens/prompts/prompt.tsx';
import { Icon } from '#ui';
import type { InspectorContext } from '../context';
import type { Entry } from '../time/journal';
import type { Transport } from '../time/transport';
import { Key } from './key';
import { Scrubber } from './scrubber';

interface TimeBarProps {
  readonly context: Pick<InspectorContext, 'screens' | 'input' | 'saveReplay'>;
  readonly transport: Transport;
  readonly run: Run;
  readonly entries: readonly Entry[];
}

const endings = { same: 'Ended as recorded', different: 'Ended differently', unrecorded: 'Ended' };
const whileHeld = ['{left}{right} Step, hold to wind', '{up}{down} Speed', '{previousTab}{nextTab} Pick'];

function hintsFor({ context: { screens }, run }: TimeBarProps): string[] {
  const held = screens.hasTag('held');
  if (run.replay) return [held ? '{confirm} Play' : '{confirm} Pause', ...whileHeld, '{back} Leave'];
  if (held) return ['{confirm} Play on', ...whileHeld, '{inspector} Close'];
  return screens.hasTag('running') ? ['{pause} Stop time', '{inspector} Close'] : ['{inspector} Close'];
}

function statusOf({ transport, run: { replay, timeline, maySetRecord } }: TimeBarProps): string {
  if (!replay) return maySetRecord ? '' : 'Sets no record';
  return transport.ending && timeline.atEnd ? endings[transport.ending] : 'Replay';
}

function Controls({ context, transport, run }: TimeBarProps): JSX.Element {
  const held = context.screens.hasTag('held');
  return useMemo(
    () => (
      <>
        <Key label="Step back" onPress={() => transport.wind(-1)}>
          <Icon name="left" />
          <i />
        </Key>
        <Key label={held ? 'Play' : 'Stop time'} lit={held} onPress={() => transport.playOrHold()}>
          <Icon name={held ? 'right' : 'pause'} />
        </Key>
        <Key label="Step forward" onPress={() => transport.wind(1)}>
          <i />
          <Icon name="right" />
        </Key>
        <span class="speeds">
          {transport.speeds.map((speed) => {
            const text = speed < 1 ? `1/${1 / speed}` : String(speed);
            const choose = (): void => {
              transport.speed = speed;
            };
            return (
              <Key key={speed} label={`Speed ${text}`} lit={speed === transport.speed} onPress={choose}>
                {text}
              </Key>
            );
          })}
        </span>
        <Key label="Save a replay up to this tick" onPress={() => context.saveReplay(run)}>
          Save
        </Key>
      </>
    ),
    [held, transport.speed],
  );
}

export function TimeBar(props: TimeBarProps): JSX.Element {
  const { context, transport, run, entries } = props;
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
        <Controls {...props} />
        <Scrubber run={run} entries={entries} onSeek={(tick) => transport.seek(tick)} />
        <span class="tick">{run.world.tick}</span>
      </div>
      <p>
        {legend}
        <output>{statusOf(props)}</output>
      </p>
    </section>
  );
}
