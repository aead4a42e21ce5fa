import { vi } from 'vitest';
import { Play } from '#app/play';
import { Profile } from '#host/profile';
import { openSaves } from '#support/memory-store';
import { script } from '#support/scene';

/** The play screen over real saves, with no page, picture or sound. */
export function playDesk(files: Record<string, string> = {}) {
  const { settings, progress } = openSaves(files);
  const host = {
    saveSettings: vi.fn(),
    changeProgress: async (changes) => progress.change(changes),
    loadGhost: async () => null,
    saveGhost: vi.fn(),
    log: vi.fn(),
  };
  const profile = new Profile(host, { settings: settings.value, progress: progress.value }, () => {});
  const nothing = () => {};
  const journey = { request: undefined, loaded: undefined, lastPlayed: undefined };
  const told: string[] = [];
  const voices: string[] = [];
  const play = new Play({
    host,
    library: { route: async () => undefined },
    journey,
    profile,
    input: { releaseToggles: nothing, rumble: nothing },
    view: { show: nothing, afterStep: nothing, toWorld: nothing, poseOf: nothing },
    sound: {
      speak: (speaker) => voices.push(speaker),
      ...Object.fromEntries(
        ['hear', 'playMenu', 'setMusic', 'setCombat', 'setMuffle'].map((name) => [name, nothing]),
      ),
    },
    page: { show: nothing },
    tell: (text) => told.push(text),
    onRun: nothing,
  });
  const desk = {
    play,
    profile,
    told,
    voices,
    /** Given a course, the level is a leg of its time attack. */
    open(level, course?) {
      play.stop();
      Object.assign(journey, { loaded: { level }, request: course && { id: level.id, course } });
      play.start();
      return desk;
    },
    openHub(level, from?: string) {
      play.stop();
      Object.assign(journey, { loaded: { level }, lastPlayed: from });
      play.startHub();
      return desk;
    },
    /** Plays lines of a replay. */
    press(...lines: string[]) {
      for (const commands of script(...lines)) play.advance(play.run, commands);
      return desk;
    },
  };
  return desk;
}
