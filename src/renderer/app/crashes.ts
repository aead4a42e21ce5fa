import { formatReplay } from '#game/replay/format';
import type { App } from './app';

/** A fault that comes every frame is logged once. So many different ones are plenty to go on. */
const mostReports = 50;

/** An uncaught error is logged. In a level, it also leaves the replay that led to it, and ends the run. */
export function catchCrashes(app: App): void {
  const reported = new Set<string>();
  const report = (error: unknown): void => {
    const text = (error instanceof Error && error.stack) || String(error);
    if (!reported.has(text) && reported.size < mostReports) {
      reported.add(text);
      void app.host.log('error', text);
    }
    void abandonRun(app);
  };
  addEventListener('error', ({ error, message }) => report(error ?? message));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
}

async function abandonRun({ play, screens, host, notices }: App): Promise<void> {
  const { run } = play;
  if (!screens.holds('Play') || (!run && screens.isIn('Curtain'))) return;
  // The world is not to be trusted now: it is not stepped again, and saves nothing more.
  play.stop();
  screens.send('travel', 'Title');
  if (run?.replay) {
    notices.tell(`The replay ran into an error at tick ${run.world.tick}. It is in the log.`);
    return;
  }
  const file = run ? await host.saveCrashReplay(formatReplay(run.toReplay())) : null;
  const saved = file === null ? '' : ` A replay of what led to it is saved as ${file}`;
  notices.tell(`Something went wrong, but your progress is kept.${saved}`);
}
