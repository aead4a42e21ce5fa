import { isForTwo } from '#level/level';
import { messageOf } from '#shared/message-of';
import { findWayAlone } from '#solver/alone';
import { type SolveOptions, solve } from '#solver/solve';
import { setLanguage } from '#words';
import type { SolverMessage, SolverRequest } from './messages';

const post = (message: SolverMessage): void => postMessage(message);

addEventListener('message', ({ data: { level, language, catalogue } }: MessageEvent<SolverRequest>) => {
  setLanguage(language, catalogue);
  try {
    const options: SolveOptions = { onProgress: (progress) => post({ progress }) };
    post({ outcome: isForTwo(level) ? { alone: findWayAlone(level, options) } : solve(level, options) });
  } catch (error) {
    post({ outcome: { error: messageOf(error) } });
  }
});
