// All synthesis happens here, off the game's thread: every cue once at start, and a piece when it is asked for.
import { type CueName, cueNames, cues } from './cues';
import { renderCue } from './cues/cue';
import { type RenderedScore, renderScore } from './music/render-score';
import { scores } from './music/scores';
import type { Music } from './sound';
import type { Signal } from './synth/signal';

export type Rendered =
  { readonly cue: CueName; readonly signal: Signal } | ({ readonly music: Music } & RenderedScore);

function send(rendered: Rendered, signals: readonly Signal[]): void {
  postMessage(rendered, { transfer: signals.map((signal) => signal.buffer) });
}

addEventListener('message', ({ data: music }: MessageEvent<Music>) => {
  const { base, combat } = renderScore(scores[music]);
  send({ music, base, combat }, [...base, ...(combat ?? [])]);
});

for (const cue of cueNames) {
  const signal = renderCue(cues[cue]);
  send({ cue, signal }, [signal]);
}
