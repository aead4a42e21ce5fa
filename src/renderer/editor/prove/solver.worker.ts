import type { Level } from '#level/level';
import { messageOf } from '#shared/message-of';
import { solve } from '#solver/solve';
import type { SolverMessage } from './messages';

const post = (message: SolverMessage): void => postMessage(message);

addEventListener('message', ({ data: level }: MessageEvent<Level>) => {
  try {
    post({ outcome: solve(level, { onProgress: (progress) => post({ progress }) }) });
  } catch (error) {
    post({ outcome: { error: messageOf(error) } });
  }
});
