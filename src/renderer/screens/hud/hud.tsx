import { type JSX, render } from 'preact';
import './vitals.css';
import './stacks.css';
import './hud.css';
import type { Input } from '#input/input';
import { Icon } from '#ui';
import { JoinHint } from '../prompts/join-hint';
import { PromptText } from '../prompts/prompt';
import { Cogs } from '../tally';
import { EchoStack } from './echo-stack';
import { type HudReading, type HudSources, readHud } from './reading';
import { RetryCue } from './retry-cue';
import { StateStack } from './state-stack';
import { BossBar, Vitals } from './vitals';

interface ReadoutProps {
  readonly input: Input;
  readonly reading: HudReading;
  readonly onPause: () => void;
}

function Readout({ input, reading, onPause }: ReadoutProps): JSX.Element {
  const { players, hidesHero, showsStacks, showsStates, cogs, time, boss, caption, card, retry } = reading;
  return (
    <>
      {players.map((player, index) => (
        <div key={index} data-player={index} data-stack={player.stack.join(' > ')} data-gear={player.gear}>
          <div class={hidesHero[index]?.vitals ? 'corner-panel faint' : 'corner-panel'}>
            <Vitals {...player} />
          </div>
          <div class={hidesHero[index]?.stacks ? 'stacks faint' : 'stacks'} hidden={!showsStacks}>
            {showsStates && <StateStack {...player} />}
            {player.echoSlots > 0 && <EchoStack {...player} input={input} player={index === 0 ? 0 : 1} />}
          </div>
        </div>
      ))}
      <div class="score">
        {cogs.length > 0 && <Cogs found={cogs} />}
        {time && <span>{time}</span>}
      </div>
      {players.length === 1 && (
        <div class="invitation">
          <JoinHint input={input} />
          <button type="button" class="pause-button" aria-label="Pause" tabIndex={-1} onClick={onPause}>
            <Icon name="pause" />
          </button>
        </div>
      )}
      {boss && <BossBar {...boss} />}
      {retry !== undefined && <RetryCue steps={retry} />}
      {card && (
        <div class="card">
          <p>{card.place}</p>
          <h2>{card.name}</h2>
        </div>
      )}
      {caption && (
        <div key={caption.text} class={`caption ${caption.edge}`}>
          <p class="plaque">
            {caption.title && <strong>{caption.title}</strong>}
            <span>
              <PromptText input={input} text={caption.text} />
            </span>
          </p>
        </div>
      )}
    </>
  );
}

/** Reads the world every frame, and leaves the document alone unless the reading differs. */
export class Hud {
  private shown = '';

  constructor(
    private readonly root: HTMLElement,
    private readonly input: Input,
    private readonly sources: HudSources,
  ) {}

  draw(): void {
    const { root, input, sources } = this;
    const reading = readHud(sources);
    const summary = JSON.stringify(reading ?? null);
    if (summary === this.shown) return;
    this.shown = summary;
    const pause = (): void => sources.screens.send('pause');
    render(reading && <Readout input={input} reading={reading} onPause={pause} />, root);
  }
}
