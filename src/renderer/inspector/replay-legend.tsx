import type { JSX } from 'preact';
import type { ScreenProps } from '#app/app';
import { Prompt } from '#screens/prompts/prompt.tsx';

/** Says that this is a replay, when the inspector is not there to. */
export function ReplayLegend({ app }: ScreenProps): JSX.Element | undefined {
  const { input, play, inspector, screens } = app;
  if (!play.isReplay || inspector.isOpen) return undefined;
  return (
    <p class="legend plaque">
      Replay
      <span>
        <Prompt input={input} action="confirm" /> {screens.isIn('Hold') ? 'Play' : 'Pause'}
      </span>
      <span>
        <Prompt input={input} action="inspector" /> Inspector
      </span>
      <span>
        <Prompt input={input} action="back" /> Leave
      </span>
    </p>
  );
}
