import { formatReplay } from '#game/replay/format';
import { RulesFault } from '#game/timeline/run';
import type { Host } from '#host/host';
import type { Screens } from '#screens/chart';
import { t } from '#words';
import type { Notices } from './notices';
import type { Play } from './play';

interface ErrorParts {
  readonly host: Pick<Host, 'log' | 'saveCrashReplay'>;
  readonly play: Pick<Play, 'run' | 'stop' | 'saveTally'>;
  readonly screens: Screens;
  readonly notices: Pick<Notices, 'tell'>;
}

/** A fault that comes every frame is logged once. So many different ones are plenty to go on. */
const mostReports = 50;

/** Logs every uncaught error. Only a fault in the rules ends the run: after any other, the world is still sound. */
export function catchErrors(parts: ErrorParts): void {
  const reported = new Set<string>();
  const report = (error: unknown): void => {
    const causes = causesOf(error);
    const text = causes
      .map((each) => (each instanceof Error && each.stack) || String(each))
      .join('\nCaused by ');
    if (!reported.has(text) && reported.size < mostReports) {
      reported.add(text);
      void parts.host.log('error', text);
    }
    if (causes.some((each) => each instanceof RulesFault)) void abandonRun(parts);
  };
  addEventListener('error', ({ error, message }) => report(error ?? message));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
}

/** Runs one part of a frame, so that an error in it does not keep the other parts from running. */
export function attempt(work: () => void): void {
  try {
    work();
  } catch (error) {
    reportError(error);
  }
}

function causesOf(error: unknown): unknown[] {
  return error instanceof Error && error.cause !== undefined ? [error, ...causesOf(error.cause)] : [error];
}

async function abandonRun({ play, screens, host, notices }: ErrorParts): Promise<void> {
  const { run } = play;
  play.saveTally();
  // The world is not to be trusted now, so it is not stepped again while the curtain comes down.
  play.stop();
  screens.send('travel', 'Title');
  if (run?.replay) {
    notices.tell(
      t('The replay ran into an error at tick {tick}. It is in the log.', { tick: run.world.tick }),
    );
    return;
  }
  const file = run ? await host.saveCrashReplay(formatReplay(run.toReplay())) : null;
  notices.tell(
    file === null
      ? t('Something went wrong, but your progress is kept.')
      : t('Something went wrong, but your progress is kept. A replay of what led to it is saved as {file}', {
          file,
        }),
  );
}
