// All synthesis happens here, off the game's thread: every cue once at start, and a piece when it is asked for.
import { type CueName, cueNames, cues } from './cues';
import { renderCue } from './cues/cue';
import { type Performance, perform } from './music/perform';
import { scores } from './music/scores';
import type { Music } from './sound';
import type { Signal } from './synth/signal';

export type Delivery =
  { readonly cue: CueName; readonly signal: Signal } | ({ readonly music: Music } & Performance);

function deliver(delivery: Delivery, signals: readonly Signal[]): void {
  postMessage(delivery, { transfer: signals.map((signal) => signal.buffer) });
}

addEventListener('message', ({ data: music }: MessageEvent<Music>) => {
  const { base, combat } = perform(scores[music]);
  deliver({ music, base, combat }, [...base, ...(combat ?? [])]);
});

for (const cue of cueNames) {
  const signal = renderCue(cues[cue]);
  deliver({ cue, signal }, [signal]);
}
