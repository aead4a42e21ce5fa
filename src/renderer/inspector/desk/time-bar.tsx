import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { App, ScreenProps } from '#app/app';
import { saveReplay } from '#app/replays';
import type { Run } from '#app/run';
import { PromptText } from '#screens/prompts/prompt.tsx';
import { Icon } from '#ui';
import type { Entry } from '../time/journal';
import { Key } from './key';
import { Scrubber } from './scrubber';

interface TimeBarProps extends ScreenProps {
  readonly run: Run;
  readonly entries: readonly Entry[];
}

const endings = { same: 'Ended as recorded', different: 'Ended differently', unrecorded: 'Ended' };
const whileHeld = ['{left}{right} Step, hold to wind', '{up}{down} Speed', '{previousTab}{nextTab} Pick'];

function hintsFor({ screens, play }: App): string[] {
  const held = screens.isIn('Hold');
  if (play.isReplay) return [held ? '{confirm} Play' : '{confirm} Pause', ...whileHeld, '{back} Leave'];
  if (held) return ['{confirm} Play on', ...whileHeld, '{inspector} Close'];
  return screens.isIn('Play') ? ['{pause} Stop time', '{inspector} Close'] : ['{inspector} Close'];
}

function statusOf({ inspector: { transport } }: App, { replay, timeline, maySetRecord }: Run): string {
  if (!replay) return maySetRecord ? '' : 'Sets no record';
  return transport.ending && timeline.atEnd ? endings[transport.ending] : 'Replay';
}

function Controls({ app, run }: ScreenProps & { readonly run: Run }): JSX.Element {
  const { transport } = app.inspector;
  const held = app.screens.isIn('Hold');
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
        <Key label="Save a replay up to this tick" onPress={() => void saveReplay(app, run)}>
          Save
        </Key>
      </>
    ),
    [held, transport.speed],
  );
}

export function TimeBar({ app, run, entries }: TimeBarProps): JSX.Element {
  const hints = hintsFor(app);
  const legend = useMemo(
    () =>
      hints.map((hint) => (
        <span key={hint}>
          <PromptText input={app.input} text={hint} />
        </span>
      )),
    [hints.join()],
  );
  return (
    <section class="time-bar" data-takes-clicks>
      <div>
        <Controls app={app} run={run} />
        <Scrubber run={run} entries={entries} onSeek={(tick) => app.inspector.transport.seek(tick)} />
        <span class="tick">{run.world.tick}</span>
      </div>
      <p>
        {legend}
        <output>{statusOf(app, run)}</output>
      </p>
    </section>
  );
}
