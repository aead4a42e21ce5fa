import { type JSX, render } from 'preact';
import './vitals.css';
import './stacks.css';
import './hud.css';
import type { Input } from '#input/input';
import type { Progress } from '#saves/progress';
import { Icon } from '#ui';
import { language, t } from '#words';
import { DoorPlaque } from '../hub/door-plaque';
import { TrophyPlaque } from '../hub/trophy-plaque';
import type { LevelSource } from '../menu-props';
import { JoinHint } from '../prompts/join-hint';
import { Prompt, PromptText } from '../prompts/prompt';
import { SpeechBox } from '../speech/speech-box';
import { Cogs } from '../tally';
import { LiveSplits } from '../time-attack/live-splits';
import { ParCount } from '../trials/par';
import { EchoStack } from './echo-stack';
import { type HudReading, type HudSources, readHud } from './reading';
import { RetryCue } from './retry-cue';
import { SoundList } from './sound-list';
import { StateStack } from './state-stack';
import { BossBar, Vitals } from './vitals';

interface ReadoutProps {
  readonly input: Input;
  readonly reading: HudReading;
  readonly library: LevelSource;
  readonly progress: Progress;
  readonly onPause: () => void;
}

type ColumnProps = Pick<ReadoutProps, 'input'> & Pick<HudReading, 'speech' | 'caption' | 'edge'>;

/** Speech and the caption share a column, so that neither covers the other. */
function Column({ input, speech, caption, edge }: ColumnProps): JSX.Element | null {
  if (!speech && !caption) return null;
  return (
    <div class={`captions ${edge}`}>
      {speech && (
        <SpeechBox key={speech.words} input={input} line={speech}>
          <span class="skip-prompt" aria-hidden="true">
            <Prompt input={input} action="up" /> {t('Skip')}
          </span>
        </SpeechBox>
      )}
      {caption && (
        <p key={caption.text} class="plaque caption" data-announce="sign">
          {caption.title && <strong>{caption.title}</strong>}
          <span>
            <PromptText input={input} text={caption.text} />
          </span>
        </p>
      )}
    </div>
  );
}

function Captions({ input, reading: { speech, caption, edge, isSpeechApart } }: ReadoutProps): JSX.Element {
  return (
    <>
      <Column input={input} speech={isSpeechApart ? undefined : speech} caption={caption} edge={edge} />
      {isSpeechApart && <Column input={input} speech={speech} edge="foot" />}
    </>
  );
}

function Offer({ input, library, progress, reading: { offer } }: ReadoutProps): JSX.Element | null {
  if (!offer) return null;
  const { x, y, side, door, awaited, trophy } = offer;
  return (
    <div class={`offer ${side}`} style={{ transform: `translate(${x}px, ${y}px)` }}>
      {door ? (
        <DoorPlaque key={door.id} {...door} input={input} library={library} progress={progress} />
      ) : trophy ? (
        <TrophyPlaque input={input} progress={progress} shows={trophy} />
      ) : awaited !== undefined ? (
        <p class="plaque" data-awaited={awaited} data-announce="offer">
          {awaited === 0 ? t('Waiting for player one') : t('Waiting for player two')}
        </p>
      ) : (
        <p class="plaque" data-announce="offer">
          <Prompt input={input} action="up" /> {t('Talk')}
        </p>
      )}
    </div>
  );
}

function Readout(props: ReadoutProps): JSX.Element {
  const { input, reading, onPause } = props;
  const { players, hidesAction, showsVitals, showsStacks, showsStates, cogs, time, boss, card, retry } =
    reading;
  return (
    <>
      {players.map((player, index) => (
        <div key={index} data-player={index} data-stack={player.stack.join(' > ')} data-gear={player.gear}>
          <div
            class={hidesAction[index]?.vitals ? 'corner-panel faint' : 'corner-panel'}
            hidden={!showsVitals}
          >
            <Vitals {...player} />
          </div>
          <div class={hidesAction[index]?.stacks ? 'stacks faint' : 'stacks'} hidden={!showsStacks}>
            {showsStates && <StateStack {...player} />}
            {player.echoSlots > 0 && <EchoStack {...player} input={input} player={index === 0 ? 0 : 1} />}
          </div>
        </div>
      ))}
      <div class="score">
        {cogs.length > 0 && <Cogs found={cogs} />}
        {reading.par && <ParCount {...reading.par} />}
        {time && <span>{time}</span>}
        {reading.retriesAtOnce && (
          <span class="retry-prompt">
            <Prompt input={input} action="retry" /> {t('Retry')}
          </span>
        )}
      </div>
      {players.length === 1 && (
        <div class="invitation">
          <JoinHint input={input} />
          <button type="button" class="pause-button" aria-label={t('Pause')} tabIndex={-1} onClick={onPause}>
            <Icon name="pause" />
          </button>
        </div>
      )}
      {reading.splits && <LiveSplits {...reading.splits} />}
      {boss && <BossBar {...boss} />}
      {retry !== undefined && <RetryCue steps={retry} />}
      {card && (
        <div class={reading.retriesAtOnce ? 'card small' : 'card'} data-announce="card">
          <p>{card.place}</p>
          <h2>{card.name}</h2>
          {card.offersHint && <div>{t('Stuck? The pause menu has a hint.')}</div>}
        </div>
      )}
      <Offer {...props} />
      <Captions {...props} />
      {reading.sounds.length > 0 && <SoundList sounds={reading.sounds} />}
    </>
  );
}

/** Reads the world every frame, and leaves the document alone unless the reading differs. */
export class Hud {
  private shown = '';

  constructor(
    private readonly root: HTMLElement,
    private readonly input: Input,
    private readonly library: LevelSource,
    private readonly sources: HudSources,
  ) {}

  draw(): void {
    const { root, input, library, sources } = this;
    const reading = readHud(sources);
    const summary = language() + JSON.stringify(reading ?? null);
    if (summary === this.shown) return;
    this.shown = summary;
    const pause = (): void => sources.screens.send('pause');
    const { progress } = sources.profile;
    render(
      reading && (
        <Readout input={input} reading={reading} library={library} progress={progress} onPause={pause} />
      ),
      root,
    );
  }
}
