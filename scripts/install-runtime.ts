// Makes sure that Electron's runtime is there, for `npm run dev` and the test in real Electron.
import { messageOf } from '#shared/message-of';
import { ensureRuntime } from './runtime';

await ensureRuntime().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
