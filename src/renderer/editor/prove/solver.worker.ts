import { messageOf } from '#shared/message-of';
import { solve } from '#solver/solve';
import { setLanguage } from '#words';
import type { SolverMessage, SolverRequest } from './messages';

const post = (message: SolverMessage): void => postMessage(message);

addEventListener('message', ({ data: { level, language, catalogue } }: MessageEvent<SolverRequest>) => {
  setLanguage(language, catalogue);
  try {
    post({ outcome: solve(level, { onProgress: (progress) => post({ progress }) }) });
  } catch (error) {
    post({ outcome: { error: messageOf(error) } });
  }
});
