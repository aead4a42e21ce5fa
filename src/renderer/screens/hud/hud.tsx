import { type JSX, render } from 'preact';
import './vitals.css';
import './stacks.css';
import './hud.css';
import type { App, ScreenProps } from '#app/app';
import { Icon } from '#ui';
import { JoinHint } from '../prompts/join-hint';
import { PromptText } from '../prompts/prompt';
import { Cogs } from '../tally';
import { type HudReading, readHud } from './reading';
import { EchoStack, StateStack } from './stacks';
import { BossBar, Vitals } from './vitals';

function Readout({ app, reading }: ScreenProps & { readonly reading: HudReading }): JSX.Element {
  const { input, screens } = app;
  const { players, showsStates, cogs, time, boss, caption, card } = reading;
  return (
    <>
      {players.map((player, index) => (
        <div key={index} data-player={index} data-stack={player.stack.join(' > ')} data-gear={player.gear}>
          <div class={reading.hidesHero[index] ? 'corner-panel faint' : 'corner-panel'}>
            <Vitals {...player} />
            {player.echoSlots > 0 && <EchoStack {...player} input={input} player={index === 0 ? 0 : 1} />}
          </div>
          {showsStates && <StateStack {...player} />}
        </div>
      ))}
      <div class="score">
        {cogs.length > 0 && <Cogs found={cogs} />}
        {time && <span>{time}</span>}
      </div>
      {players.length === 1 && (
        <div class="invitation">
          <JoinHint input={input} />
          <button
            type="button"
            class="pause-button"
            aria-label="Pause"
            tabIndex={-1}
            onClick={() => screens.send('pause')}
          >
            <Icon name="pause" />
          </button>
        </div>
      )}
      {boss && <BossBar {...boss} />}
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

  constructor(private readonly app: App) {}

  draw(): void {
    const { app } = this;
    const reading = readHud(app);
    const summary = JSON.stringify(reading ?? null);
    if (summary === this.shown) return;
    this.shown = summary;
    render(reading && <Readout app={app} reading={reading} />, app.page.hud);
  }
}
